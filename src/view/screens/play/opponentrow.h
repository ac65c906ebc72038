#pragma once

#include "model/players/scores.h"

#include <QWidget>

class OpponentButton;

// A friend, and the five levels. Tab stops here once, and the arrow keys move inside. They only
// move: it takes a click, Enter or Space to choose, since a choice ends the game in hand.
class OpponentRow : public QWidget
{
    Q_OBJECT

public:
    explicit OpponentRow(QWidget *parent = nullptr);

    void setChoice(Opponent opponent, const Stars &stars);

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
