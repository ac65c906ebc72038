#pragma once

#include "core/board.h"
#include "model/textutils.h"

#include <QPoint>

class BoardView;
class QKeyEvent;

// Plays a BoardView by keyboard: digits, the arrow keys and Enter.
class BoardKeyboard : public QObject
{
    Q_OBJECT

public:
    explicit BoardKeyboard(BoardView &board);

    void setUpFocus(); // once the board has its buttons
    Cell focusedCell() const { return m_focusedCell; }
    void focusCell(Cell cell);
    void focusPlayedCell(Cell cell, const QString &markBefore);

    // Both return whether they handled the key. The second is only for typed characters, which work
    // wherever the focus is in the window.
    bool handleKey(const QKeyEvent &event);
    bool handleTyping(const QKeyEvent &event);

signals:
    void keyRefused(const LazyText &why);
    // Enter or Space, while the board takes no moves.
    void enterPressed();
    void letterTyped(const QString &text); // in place of a number
    // These two are for a screen reader.
    void edgeReached(const QString &sentence);
    void focusedCellChanged(const QString &accessibleName);

private:
    void refuseLetter(const QString &text);
    void moveFocus(QPoint step, const QString &atEdge);

    BoardView &m_board;
    Cell m_focusedCell = 5;
};
