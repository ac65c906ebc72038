#include "view/screens/course/autoadvance.h"

#include "view/board/boardview.h"
#include "view/screens/context.h"

#include <QApplication>

constexpr int delayMs = 1300;

AutoAdvance::AutoAdvance(const Context &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &AutoAdvance::triggered);
    qApp->installEventFilter(this);
}

// A button is clicked as the mouse or the finger is released. Keys and screen readers press it with
// no such event.
bool AutoAdvance::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        m_isHandlingClick = true;
        QTimer::singleShot(0, this, [this] { m_isHandlingClick = false; });
    }
    return false;
}

void AutoAdvance::onMove()
{
    stop();
    const GameModel &game = *m_context.board.model();
    const std::optional<Cell> move = game.lastMove();
    if (move && game.board().at(*move) != game.computer())
        m_wasAnsweredByClick = m_isHandlingClick;
}

void AutoAdvance::start()
{
    if (m_wasAnsweredByClick && m_context.settings.isAnimated())
        m_timer.start(delayMs);
}
