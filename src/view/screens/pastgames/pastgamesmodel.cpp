#include "view/screens/pastgames/pastgamesmodel.h"

#include "model/textutils.h"
#include "view/board/boardpainter.h"
#include "view/style/painting.h"
#include "view/text/gametext.h"
#include "view/text/playertext.h"

#include <QPainter>

PastGamesModel::PastGamesModel(const PastGames &pastGames)
    : m_pastGames(pastGames)
    , m_games(pastGames.newestFirst())
{
    connect(&pastGames, &PastGames::changed, this, &PastGamesModel::reload);
}

void PastGamesModel::reload()
{
    const QList<PastGame> games = m_pastGames.newestFirst();
    if (games == m_games)
        return;
    beginResetModel();
    m_games = games;
    endResetModel();
}

int PastGamesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

QVariant PastGamesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PastGame &game = m_games.at(index.row());
    if (role == Qt::DisplayRole)
        return describe(game);
    if (role == Qt::AccessibleTextRole) // Orca would read only the first line
        return TextUtils::asSentences(describe(game));
    if (role == BoardRole)
        return QString::fromStdString(Board::fromMoves(game.moves)->toText());
    return {};
}

QString PastGamesModel::describe(const PastGame &game)
{
    const PlayerText players(game.lineup);
    const auto nameOf = [&](Mark mark) {
        return players.isComputer(mark) ? GameText::opponent(game.lineup.level)
                                        : players.displayName(mark);
    };
    const QStringList lines{
        players.outcome(Board::fromMoves(game.moves).value()),
        //: Who played X, and who played O.
        tr("%1 against %2").arg(nameOf(Mark::X), nameOf(Mark::O)),
        // Numeric, in the desktop's regional format, whatever the current language.
        QLocale().toString(game.ended.toLocalTime(), QLocale::ShortFormat)};
    return lines.join(u'\n');
}

void PastGameDelegate::paintContent(QPainter &painter, const QRectF &card, const QColor &background,
                                    const QModelIndex &index) const
{
    const qreal em = ems(&list(), 1);
    const Board board =
        Board::fromText(index.data(PastGamesModel::BoardRole).toString().toStdString()).value();
    const QPointF centre(card.left() + em * 3, card.center().y());
    paintBoard(painter, centredSquare(centre, em * 4.9), basicStateOf(board), list());

    const Colors colors(list().palette());
    const QStringList lines = index.data().toString().split(u'\n');
    QRectF area(card.left() + em * 6.2, card.top() + em * 0.7, card.width() - em * 6.6, em * 1.55);
    const auto drawLine = [&](const QString &text, const QFont &font, const QColor &color) {
        painter.setFont(font);
        painter.setPen(readableOn(background, color));
        painter.drawText(
            area, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
            painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(area.width())));
        area.translate(0, area.height());
    };
    drawLine(lines.at(0), boldFont(list().font()), colors.text);
    drawLine(lines.at(1), list().font(), colors.text);
    drawLine(lines.at(2), list().font(), colors.muted);
}
