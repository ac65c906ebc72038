#include "view/stage.h"

#include "view/board/boardview.h"
#include "view/screens/screen.h"
#include "view/style/painting.h"
#include "view/widgets/buttonrow.h"
#include "view/widgets/confetti.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/scoreboard.h"
#include "view/windowgeometry.h"

#include <QEvent>
#include <QStyle>

namespace {

QRect takeTop(QRect &area, int height, int gap)
{
    const QRect taken(area.topLeft(), QSize(area.width(), height));
    area.setTop(area.top() + height + gap);
    return taken;
}

QRect takeBottom(QRect &area, int height, int gap)
{
    const QRect taken(area.left(), area.bottom() + 1 - height, area.width(), height);
    area.setBottom(area.bottom() - height - gap);
    return taken;
}

QRect centredIn(const QRect &area, QSize size)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size.boundedTo(area.size()), area);
}

Scoreboard::State stripFor(const Scene &scene, const Board &board)
{
    Scoreboard::State state{.players = scene.seated.value_or(scene.players),
                            .score = scene.score,
                            .progress = scene.progress,
                            .meters = scene.meters,
                            .hasSeats = scene.seated.has_value()};
    if (!scene.learner.isEmpty()) {
        Lineup lineup = scene.players.lineup();
        lineup.names.first = scene.learner;
        state.players = PlayerText(lineup);
    }
    if (!board.isOver())
        state.toMove = scene.subject.value_or(board.turn());
    // Whoever has sat down since the end of a game has not won it.
    const std::optional<Mark> winner = board.winner();
    if (winner
        && (!scene.seated
            || scene.seated->displayName(*winner) == scene.players.displayName(*winner)))
        state.winner = winner;
    return state;
}

} // namespace

Stage::Stage(QWidget *parent)
    : QWidget(parent)
    , m_players(new Scoreboard(this))
    , m_board(new BoardView(this))
    , m_messages(new MessageArea(this))
    , m_confetti(new Confetti(this))
{
    m_board->setObjectName("board");
    m_messages->setObjectName("messages");
}

void Stage::setMode(Screen *mode)
{
    if (m_mode) {
        for (QWidget *part :
             {m_mode->heading(), m_mode->page(), m_mode->sheet(), m_mode->aside()}) {
            if (part)
                part->setParent(m_mode);
        }
        m_mode->setEnabled(false); // which lets go of a button that is held
        m_mode->setParent(nullptr);
    }
    m_confetti->stop();
    m_mode = mode;
    mode->setEnabled(true);

    // Tab follows the order in which widgets join the window: the board or page, the panel, the
    // heading, the sheet, and what is beside that.
    QList<QWidget *> parts{mode->page(), mode, mode->heading(), mode->sheet(), mode->aside()};
    parts.removeAll(nullptr);
    for (QWidget *part : std::as_const(parts))
        part->setParent(nullptr);
    for (QWidget *part : std::as_const(parts)) {
        part->setParent(this);
        part->show();
    }
    m_board->setVisible(!mode->page());
    m_players->setVisible(!mode->page() && !mode->sheet());
}

void Stage::present(const Scene &scene, const QString &reply, const QStringList &warnings)
{
    m_board->present(&m_mode->game(), scene.board, scene.coach.overlay);
    m_players->setState(stripFor(scene, m_mode->game().board()));
    const MessageArea::Messages messages{
        {MessageArea::Prompt, scene.prompt},    {MessageArea::Tip, scene.tip},
        {MessageArea::Coach, scene.coach.text}, {MessageArea::Notice, scene.notice},
        {MessageArea::Refusal, reply},          {MessageArea::Warning, warnings.join(u'\n')},
    };
    // The board in words takes much room, and has the result in it.
    const bool isSpeltOut = reply.contains(scene.players.sentence(m_mode->game().board()));
    m_messages->setMessages(isSpeltOut ? Result() : scene.result, messages);
    if (scene.result.kind == Result::None && !m_mode->page()) // the next game has begun
        m_confetti->stop();
    arrange();
}

void Stage::celebrate(Result::Kind occasion)
{
    if (occasion != Result::None)
        m_messages->banner().animate();
    if (occasion == Result::Win || occasion == Result::Passed)
        m_confetti->burst(Confetti::Paper);
    else if (occasion == Result::Star)
        m_confetti->burst(Confetti::PaperAndStars);
    else if (occasion == Result::AllStars)
        m_confetti->burst(Confetti::Fireworks);
}

QWidget *Stage::centrepiece() const
{
    return m_mode->page() ? m_mode->page() : m_board;
}

void Stage::takeFocus()
{
    if (m_mode->page())
        m_mode->setFocus();
    else
        m_board->setFocus();
}

void Stage::setWide(bool isWide)
{
    m_isWide = isWide;
    m_players->setAboveBoard(!isWide);
    arrange();
}

bool Stage::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void Stage::arrange()
{
    if (!m_mode)
        return;
    m_confetti->setGeometry(rect());
    if (m_isWide)
        arrangeWide();
    else
        arrangeTall();
}

// A low window gives up its breathing space before it gives up the board. This goes from the first
// size, in the lowest window, to the second.
int Stage::eased(qreal lowEms, qreal usualEms) const
{
    const qreal lowest = m_isWide ? 16 : 34;
    const qreal usual = m_isWide ? 28 : 56;
    const qreal heightInEms = qreal(height()) / ems(this, 1);
    const qreal ease = std::clamp((heightInEms - lowest) / (usual - lowest), 0.0, 1.0);
    return ems(this, lowEms + (usualEms - lowEms) * ease);
}

// Returns the room that is left between them.
QRect Stage::placeHeadingAndButtons(QRect column)
{
    const int gap = eased(0.1, 0.3);
    // A sheet or a page wants the room, and there is no board that must keep its place.
    const int headingHeight = m_players->isHidden() ? eased(2.2, 3.2) : eased(2.15, 4.4);
    const QRect heading = takeTop(column, headingHeight, gap);
    if (m_mode->heading())
        m_mode->heading()->setGeometry(heading);
    if (!m_players->isHidden())
        m_players->setGeometry(takeTop(column, eased(2.6, 5.6), 0));

    // A button keeps some space around itself, and so reaches past the column by as much.
    const int space = ems(this, 0.2);
    m_mode->buttons().setRowHeight(eased(2.1, 3.5));
    const QRect buttons = takeBottom(column, m_mode->buttons().sizeHint().height(), gap);
    m_mode->setGeometry(buttons + QMargins(space, 0, space, 0));
    return column;
}

void Stage::arrangeTall()
{
    const int margin = ems(this, 1);
    const int gap = eased(0.1, 0.4);
    const QRect inside = rect() - QMargins(margin, gap, margin, 0);
    QRect area = placeHeadingAndButtons(centredIn(inside, QSize(ems(this, 48), height())));

    if (m_mode->sheet()) {
        const int length = std::min(std::clamp(area.height() / 3, ems(this, 11), ems(this, 22)),
                                    area.width() * 45 / 100);
        const int needed = m_messages->minimumHeightFor(area.width() - length - margin);
        placeBoardAndMessages(takeTop(area, std::max(length, needed), gap), length);
        placeSheet(area);
        placeAside(area, false);
        return;
    }
    // The buttons and the messages share a fixed height, so the board stays where it is. It gives
    // way only to messages that could not be shown otherwise.
    // They also get some of the height that a square board has no use for.
    const int besideSquare = height() - area.width() - ems(this, 11.4);
    const int least = height() < ems(this, 39) ? ems(this, 7) : eased(10, 14.6);
    const int shared = m_mode->page() ? eased(7, m_mode->wantsWholeWidth() ? 10.5 : 13)
                                      : std::clamp(besideSquare, least, ems(this, 16));
    const int needed = m_messages->minimumHeightFor(area.width());
    m_messages->setGeometry(takeBottom(area, std::max(shared - m_mode->height(), needed), gap));
    centrepiece()->setGeometry(area);
}

// The column is the same in every mode. A sheet takes the board's place, and the board moves in.
void Stage::arrangeWide()
{
    const int gap = ems(this, 0.5);
    const int length = std::min(height() - 2 * gap, width() - ems(this, emsBesideBoard));
    const int between = std::clamp((width() - length) / 20 - gap, ems(this, 0.8), ems(this, 2.5));
    const int columnWidth = std::min(width() - length - between - 3 * gap, ems(this, 32));
    const int columnHeight = std::clamp(length, ems(this, 24), ems(this, 36));
    const int left = (width() - length - between - columnWidth) / 2;

    const QRect square = centredIn({left, 0, length, height()}, {length, length});
    const QRect columnRoom(left + length + between, gap, columnWidth, height() - 2 * gap);
    const QRect column = centredIn(columnRoom, {columnWidth, columnHeight});
    const QRect area = placeHeadingAndButtons(mirrored(column));
    if (m_mode->sheet()) {
        const int sheetLeft = std::max(gap, square.right() - ems(this, 40));
        placeSheet(mirrored({QPoint(sheetLeft, gap), QPoint(square.right(), height() - gap)}));
        placeColumnBesideSheet(area);
    } else if (m_mode->wantsWholeWidth()) {
        placeWidePage(mirrored(area), square);
    } else {
        centrepiece()->setGeometry(mirrored(square));
        m_messages->setGeometry(area);
    }
}

// The heading and the page reach across the board's place too. The buttons stay where they always
// are, and the messages stand beside them.
void Stage::placeWidePage(const QRect &area, const QRect &square)
{
    const int gap = ems(this, 0.5);
    const QRect heading = mirrored(m_mode->heading()->geometry());
    m_mode->heading()->setGeometry(
        mirrored({QPoint(square.left(), heading.top()), heading.bottomRight()}));

    const int bottom = m_mode->geometry().bottom();
    const int needed = std::max(m_mode->height(), m_messages->minimumHeightFor(square.width()));
    m_messages->setGeometry(mirrored({square.left(), bottom + 1 - needed, square.width(), needed}));
    const QPoint topLeft(square.left(), area.top());
    m_mode->page()->setGeometry(mirrored({topLeft, QPoint(area.right(), bottom - needed - gap)}));
}

// The aside goes under the board, if the window is high enough.
void Stage::placeColumnBesideSheet(QRect area)
{
    if (area.height() < ems(this, 17)) {
        placeBoardAndMessages(area, area.height());
        placeAside(m_mode->sheet()->geometry(), false);
        return;
    }
    const int length = area.height() / 3;
    const int needed = m_messages->minimumHeightFor(area.width() - length - ems(this, 1));
    placeBoardAndMessages(takeTop(area, std::max(length, needed), ems(this, 0.5)), length);
    placeAside(area, true);
}

void Stage::placeAside(const QRect &area, bool isItsOwn)
{
    m_mode->aside()->setGeometry(area);
    m_mode->setRoomForAside(isItsOwn);
}

// Side by side, for a mode with a sheet.
void Stage::placeBoardAndMessages(const QRect &area, int longestBoard)
{
    const int gap = ems(this, 0.6);
    const int length = std::min(longestBoard, area.width() * 45 / 100);
    const QRect board = QStyle::alignedRect(layoutDirection(), Qt::AlignLeft | Qt::AlignVCenter,
                                            {length, length}, area);
    const QRect messages = QStyle::alignedRect(layoutDirection(), Qt::AlignRight,
                                               {area.width() - length - gap, area.height()}, area);
    m_board->setGeometry(board);
    m_messages->setGeometry(messages);
}

// To save scrolling, its letters shrink, as far as the desktop's own. To fit, they shrink further.
void Stage::placeSheet(const QRect &area)
{
    const int fitting = std::max(area.height() / 40, ems(window(), 1));
    const int size = std::min({fitting, ems(this, 1), area.width() / 26});
    m_mode->sheet()->setFont(withSize({}, size));
    m_mode->sheet()->setGeometry(area);
}

QRect Stage::mirrored(const QRect &area) const
{
    return QStyle::visualRect(layoutDirection(), rect(), area);
}
