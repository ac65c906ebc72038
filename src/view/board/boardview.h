#pragma once

#include "model/textutils.h"
#include "view/board/boardpainter.h"

#include <QVariantAnimation>
#include <QWidget>

class CellButton;

// Nine buttons that show a GameModel and pass clicks and keys on to it. It knows no rule.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    GameModel *model() const { return m_model; }
    void setSettings(const Settings *settings);
    // All three at once, or a screen reader would read out a new game under the old coaching.
    // From then on the board follows the model's signals.
    void present(GameModel *model, BoardMode mode, const BoardOverlay &overlay);
    const BoardOverlay &overlay() const { return m_overlay; }
    Numbering numbering() const { return numberingOf(*m_settings); }
    const BoardState &state() const { return m_state; }

    // With the coach's drawing, but no trace of the pointer or the keyboard.
    QImage picture() const;

    void focusCell(Cell cell);
    // Plays a typed digit. Returns false for keys that are not typing, such as shortcuts.
    bool type(const QKeyEvent &event);

signals:
    // A key names no cell.
    void refused(const LazyText &why);
    // For the ear alone.
    void remarked(const QString &sentence);
    void markedUnderFocus(const QString &nameOfCell);
    // While the board takes no move: a click or a digit, and Enter or Space.
    void picked(Cell cell);
    void confirmed();
    // While it is being set up.
    void typedInto(Cell cell, std::optional<Mark> mark);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    CellButton *button(Cell cell) const { return m_buttons.at(cell - 1); }
    void setModel(GameModel *model);
    void play(Cell cell);
    void followWithFocus(Cell cell, std::optional<Mark> markBefore);
    bool typeMark(const QKeyEvent &event);
    void moveFocus(QPoint step, const QString &atEdge);
    void refresh();
    void refreshCell(Cell cell);
    qreal fillOf(Cell cell) const;
    void animateMove(Cell cell);
    void animateWin();

    GameModel *m_model = nullptr;
    const Settings *m_settings = nullptr;
    BoardMode m_mode = BoardMode::Play;
    BoardOverlay m_overlay;
    std::array<CellButton *, 9> m_buttons{};
    BoardState m_state;
    QVariantAnimation m_win;
    Cell m_focusedCell = 5;
};
