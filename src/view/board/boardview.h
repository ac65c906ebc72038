#pragma once

#include "view/board/celllook.h"

#include <QWidget>

#include <functional>

class CellButton;
class Confetti;
class LineOverlay;

// Nine buttons that show a GameModel and pass clicks and keys on to it. It knows no rule.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    GameModel *model() const { return m_model; }
    // Follow it with setCoaching(), which shows both at once: a screen reader would read out the
    // new game under the old coaching.
    void setModel(GameModel *model);
    void setPreferences(const Preferences &preferences);
    void setCoaching(BoardMode mode, const Sketch &sketch);
    const Sketch &sketch() const { return m_sketch; }
    Numbering numbering() const { return numberingOf(m_preferences); }

    // With the coach's drawing, but no trace of the pointer or the keyboard.
    QImage picture() const;

    void focusCell(Cell cell);
    // Plays a typed digit. Returns false for keys that are not typing, such as shortcuts.
    bool type(const QKeyEvent &event);

signals:
    void typedNonDigit(const QString &text);
    void typedWithoutNumLock();
    void markedUnderFocus(const QString &nameOfCell);
    void reachedEdge(Qt::Edge edge);
    // While the board takes no move: a click or a digit, and Enter or Space.
    void picked(Cell cell);
    void confirmed();
    // While it is being set up.
    void typedInto(Cell cell, std::optional<Mark> mark);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    CellButton *button(Cell cell) const { return m_buttons.at(cell - 1); }
    void play(Cell cell);
    void actOnCell(Cell cell, const std::function<void()> &deed);
    bool typeMark(const QKeyEvent &event);
    void moveFocus(Qt::Edge towards, QPoint step);
    void refresh();
    void refreshCell(Cell cell);
    void animateMark(Cell cell);
    void celebrate();

    GameModel *m_model = nullptr;
    Preferences m_preferences;
    BoardMode m_mode = BoardMode::Play;
    Sketch m_sketch;
    std::array<CellButton *, 9> m_buttons{};
    LineOverlay *m_overlay = nullptr;
    Confetti *m_confetti = nullptr;
    Cell m_focusedCell = 5;
};
