#include "view/clipboard.h"

#include "view/board/boardview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

void Clipboard::copy(const BoardView &board, const Position &position)
{
    auto *data = new QMimeData;
    data->setText(QString::fromStdString(
        writeNotation(position, board.numbering(), tr("Moves").toStdString())));
    data->setImageData(board.picture());
    QGuiApplication::clipboard()->setMimeData(data);
}

std::variant<Position, Unreadable> Clipboard::paste(Numbering numbering)
{
    // One letter past the limit is enough to be refused.
    const QString text = QGuiApplication::clipboard()->text().left(longestNotation + 1);
    return readNotation(text.toStdString(), numbering);
}
