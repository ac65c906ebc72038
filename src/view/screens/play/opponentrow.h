#pragma once

#include "model/players/scores.h"

#include <QWidget>

class OpponentButton;

// Buttons for a friend and the five levels, with one tab stop. Arrow keys only move the focus.
// Choosing takes a click, Enter or Space, since it ends the current game.
class OpponentRow : public QWidget
{
    Q_OBJECT

public:
    explicit OpponentRow(QWidget *parent = nullptr);

    void setChoice(Opponent opponent, const Stars &stars);
    // In the window's coordinates.
    QRect starRectOf(Opponent level) const;

signals:
    void chosen(Opponent opponent);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void makeTabStop(const OpponentButton *stop);

    QList<OpponentButton *> m_buttons;
};
