#include "view/help.h"

#include "model/textutils.h"
#include "ui_helpdialog.h"
#include "view/board/boardpainter.h"
#include "view/board/lessonpicture.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"

#include <QAction>
#include <QFile>
#include <QMessageBox>
#include <QPainter>
#include <QScreen>

namespace {

using Paint = std::function<void(QPainter &painter, const QRectF &square)>;

// An HTML table row: a picture with text beside it.
QString rowWithPicture(QTextBrowser &browser, qreal sizeInEms, const Paint &paint,
                       const QString &text)
{
    const int length = ems(&browser, sizeInEms);
    const qreal ratio = browser.devicePixelRatio();
    // The extra width separates the text from the picture.
    QImage image(QSize(length + ems(&browser, 1), length) * ratio,
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, QRectF(0, 0, length, length));
    painter.end();

    const QString name = QStringLiteral("picture:%1").arg(image.cacheKey());
    browser.document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
    return QStringLiteral("<tr><td><img src='%1' style='float: left'>%2</td></tr>").arg(name, text);
}

// Paints only the centre cell, or the whole board if a line is highlighted.
void paintLegendPicture(QPainter &painter, const QRectF &square, const BoardState &state,
                        const QWidget &widget)
{
    const bool isWholeBoard = !state.highlights.empty();
    QPainterPath frame;
    frame.addRoundedRect(square, square.width() / 5, square.width() / 5);
    QImage board((square.size() * widget.devicePixelRatio()).toSize(), QImage::Format_RGB32);
    board.fill(BoardColors(widget.palette()).background);
    QPainter closeUp(&board);
    paintBoard(closeUp, inset(board.rect(), (isWholeBoard ? 0 : -board.width())), state, widget);
    closeUp.end();
    board.setDevicePixelRatio(widget.devicePixelRatio());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(frame, board);
}

} // namespace

QString Help::keyList(QTextBrowser &browser, const QList<QAction *> &actions)
{
    QList<std::pair<QString, QString>> keys{
        {QStringLiteral("1 – 9"), tr("Play the cell with that number")},
        {tr("Arrow keys"), tr("Move around the board")},
        {tr("Enter, Space"), tr("Play the outlined cell")},
        {QStringLiteral("← →"), tr("Step through a review")},
    };
    for (const QAction *action : actions) {
        QStringList names; // in native form, such as ⌘N
        for (const QKeySequence &key : action->shortcuts())
            names << key.toString(QKeySequence::NativeText);
        if (!action->whatsThis().isEmpty())
            keys.emplaceBack(TextUtils::list(names), action->whatsThis());
    }
    // Not a table: a screen reader would read down the first column and skip the meanings.
    const QFont bold = boldFont(browser.font());
    int indent = 0;
    for (const auto &[key, meaning] : keys)
        indent = std::max(indent, QFontMetrics(bold).horizontalAdvance(key) + ems(&browser, 1));
    browser.setTabStopDistance(indent);
    QString lines;
    for (const auto &[key, meaning] : keys) {
        lines += QStringLiteral("<p style='white-space: pre-wrap; margin: 6px 0 6px %1px; "
                                "text-indent: -%1px'><b>%2</b>\t%3</p>")
                     .arg(QString::number(indent), key, meaning);
    }
    return lines;
}

QString Help::legend(QTextBrowser &browser)
{
    QString rows;
    const auto add = [&](const QString &meaning, CellState cell,
                         std::optional<LineHighlight::Kind> kind = {}) {
        BoardState state = basicStateOf(Board());
        state.at(5) = cell;
        state.at(5).showsNumber = false;
        if (kind)
            state.highlights.push_back({{4, 5, 6}, *kind});
        const Paint paint = [&](QPainter &painter, const QRectF &square) {
            paintLegendPicture(painter, square, state, browser);
        };
        rows += rowWithPicture(browser, 5, paint, meaning);
    };
    add(tr("A dotted mark is a move that nobody has made yet. A tick means a good move."),
        {.preview = PreviewMark{Mark::X}, .isGood = true});
    add(tr("A question mark means a bad move."), {.mark = Mark::O, .isBad = true});
    add(tr("The numbers in circles show the order of the moves."),
        {.preview = PreviewMark{Mark::O, 2}});
    add(tr("A grey mark with a bar is a move that will not happen."),
        {.preview = PreviewMark{Mark::X, 0, true}});
    add(tr("A pale band shows the line that matters."), {}, LineHighlight::Band);
    return QStringLiteral("<table cellpadding=4>%1</table><p>%2</p>")
        .arg(rows, tr("In a review, a question mark shows a mistake. A clock means that you could "
                      "have won sooner."));
}

QString Help::fiveRules(QTextBrowser &browser)
{
    QString rows;
    for (const Rung rung : allRungs) {
        const Paint paint = [&browser, rung](QPainter &painter, const QRectF &square) {
            paintLessonPicture(painter, square, lessonFor(rung), Mark::O, browser);
        };
        rows += rowWithPicture(browser, 4, paint, LessonText::numberedRule(rung));
    }
    return QStringLiteral("<p>%1</p><table cellpadding=4>%2</table>")
        .arg(LessonText::howToUseRules(), rows);
}

QString Help::opponents(QTextBrowser &browser)
{
    QString rows;
    for (const Opponent level : allLevels) {
        const Paint paint = [level](QPainter &painter, const QRectF &square) {
            paintFace(painter, square, level, Mood::Calm);
        };
        const QString text = QStringLiteral("<b>%1</b><br>%2")
                                 .arg(GameText::opponent(level), GameText::skillOf(level));
        rows += rowWithPicture(browser, 3, paint, text);
    }
    return QStringLiteral("<p>%1</p><table cellpadding=4>%2</table>")
        .arg(tr("Pick a face at the top of the window to play the computer. Beat an opponent to "
                "earn its star. Nobody can beat Robot, so a draw earns its star."),
             rows);
}

void Help::showHowToPlay(QWidget *parent, const QList<QAction *> &actions)
{
    const QString rules = tr("X goes first. Take turns to mark an empty cell. The first to get "
                             "three in a row, across, down or diagonally, wins. If the board "
                             "fills up and nobody has three in a row, it is a draw.");
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::HelpDialog form{};
    form.setupUi(dialog);
    form.text->document()->setDocumentMargin(ems(dialog, 1));
    form.text->viewport()->setAutoFillBackground(false);
    // Orca reads the name in place of the first line, so the two are the same.
    form.text->setAccessibleName(tr("The rules"));
    const auto section = [](const QString &title, const QString &body) {
        return QStringLiteral("<h2>%1</h2>%2").arg(title, body);
    };
    form.text->setHtml(section(tr("The rules"), QStringLiteral("<p>%1</p>").arg(rules))
                       + section(tr("Opponents and stars"), opponents(*form.text))
                       + section(tr("How never to lose"), fiveRules(*form.text))
                       + section(tr("Keys"), keyList(*form.text, actions))
                       + section(tr("The coach's signs"), legend(*form.text)));
    dialog->resize(
        (QSize(40, 42) * ems(dialog, 1)).boundedTo(parent->screen()->availableSize() * 0.9));
    dialog->open();
}

void Help::showAbout(QWidget *parent)
{
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Tic-Tac-Toe"),
                        tr("<h3>Tic-Tac-Toe %1</h3><p>The classic game of three in a row.</p>"
                           "<p>Free software under the MIT licence. It uses Qt under the GNU "
                           "LGPL, version 3.</p>")
                            .arg(QCoreApplication::applicationVersion()),
                        QMessageBox::Ok, parent);
    box->setIconPixmap(QIcon(QStringLiteral(":/icons/128.png")).pixmap(ems(box, 5)));
    // Only the Windows executable, which may be copied on its own, embeds these.
    if (QFile notices(QStringLiteral(":/notices.txt")); notices.open(QIODevice::ReadOnly))
        box->setDetailedText(QString::fromUtf8(notices.readAll()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}
