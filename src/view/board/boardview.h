#pragma once

#include "view/board/boardanimation.h"
#include "view/board/boardkeyboard.h"
#include "view/board/boardpainter.h"

#include <QPointer>
#include <QWidget>

class CellButton;

// Nine buttons that show a GameModel and pass clicks on to it. It knows no rules.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    GameModel *model() const { return m_model; }
    void setModel(GameModel *model);
    // Does what a click on that cell does.
    void play(Cell cell);

    // A basic game needs nothing below this line.

    const BoardOptions &options() const { return m_options; }
    void setOptions(const BoardOptions &options);
    // Changes both at once, so that a screen reader never hears one game with another's options.
    void setModelAndOptions(GameModel *model, const BoardOptions &options);
    CellButton *button(Cell cell) const { return m_buttons.at(cell - 1); }
    BoardKeyboard &keyboard() { return m_keyboard; }
    const BoardState &state() const { return m_state; }
    // The board as an image, without the hover effect or the focus outline.
    QImage picture() const;
    QSize sizeHint() const override { return {360, 360}; }

signals:
    // A cell was clicked while the options say that the board takes no moves.
    void cellPicked(Cell cell);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void updateButtons();
    void updateHighlights();

    QPointer<GameModel> m_model;
    std::array<CellButton *, 9> m_buttons{};
    BoardOptions m_options;
    BoardState m_state;
    BoardKeyboard m_keyboard{*this};
    BoardAnimation m_animation{*this};
};
