#include "view/board/boardkeyboard.h"

#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/widgets/keyboard.h"

#include <QApplication>
#include <QKeyEvent>

BoardKeyboard::BoardKeyboard(BoardView &board)
    : m_board(board)
{
}

// Tab stops on the board only once, at the cell that last had the focus.
void BoardKeyboard::setUpFocus()
{
    for (const Cell cell : allCells)
        m_board.button(cell)->setFocusPolicy(cell == m_focusedCell ? Qt::StrongFocus
                                                                   : Qt::ClickFocus);
    m_board.setFocusProxy(m_board.button(m_focusedCell));

    // A mouse press or a screen reader can also move the focus.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        for (const Cell cell : allCells) {
            if (now == m_board.button(cell))
                focusCell(cell);
        }
    });
}

void BoardKeyboard::focusCell(Cell cell)
{
    m_board.button(m_focusedCell)->setFocusPolicy(Qt::ClickFocus);
    m_focusedCell = cell;
    CellButton *button = m_board.button(cell);
    button->setFocusPolicy(Qt::StrongFocus);
    m_board.setFocusProxy(button);
    button->setFocus();
}

// The focus moves after the cell has changed, so that a screen reader reads only its new state.
void BoardKeyboard::focusPlayedCell(Cell cell, const QString &markBefore)
{
    const CellButton *button = m_board.button(cell);
    if (!button->hasFocus())
        focusCell(cell);
    else if (button->text() != markBefore)
        emit focusedCellChanged(button->accessibleName());
}

bool BoardKeyboard::handleKey(const QKeyEvent &event)
{
    if (hasShortcutModifier(event))
        return false;
    switch (event.key()) {
    case Qt::Key_Left:
        moveFocus({-1, 0}, tr("Left edge."));
        return true;
    case Qt::Key_Right:
        moveFocus({1, 0}, tr("Right edge."));
        return true;
    case Qt::Key_Up:
        moveFocus({0, -1}, tr("Top edge."));
        return true;
    case Qt::Key_Down:
        moveFocus({0, 1}, tr("Bottom edge."));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_board.options().acceptsMoves)
            m_board.play(m_focusedCell);
        else
            emit enterPressed();
        return true;
    default:
        return handleTyping(event);
    }
}

bool BoardKeyboard::handleTyping(const QKeyEvent &event)
{
    const QString text = event.text();
    const bool isPrintable =
        !text.trimmed().isEmpty() && QChar::isPrint(text.toUcs4().constFirst());
    if (hasShortcutModifier(event) || !(isPrintable || needsNumLock(event)))
        return false;

    const std::optional<int> digit = digitOf(event);
    if (digit && isCell(*digit)) {
        m_board.play(cellNumbered(*digit, m_board.options().numbering));
        return true;
    }
    if (!m_board.options().acceptsMoves)
        return false;
    if (digit)
        m_board.model()->play(*digit); // it is 0, and the model says why that is refused
    else if (m_board.model()->board().isOver())
        return true;
    else if (isPrintable)
        refuseLetter(text);
    else
        emit keyRefused([] { return tr("Turn on Num Lock to play with the keypad."); });
    return true;
}

void BoardKeyboard::refuseLetter(const QString &text)
{
    emit letterTyped(text);
    emit keyRefused(
        [text] { return tr("“%1” is not a number. Type the number of an empty cell.").arg(text); });
}

// The focus stops at the edges, so that someone who cannot see the board can tell where they are.
void BoardKeyboard::moveFocus(QPoint step, const QString &atEdge)
{
    const QPoint target = gridPosition(m_focusedCell) + step;
    if (QRect(0, 0, 3, 3).contains(target))
        focusCell(target.y() * 3 + target.x() + 1);
    else
        emit edgeReached(atEdge);
}
