#pragma once

#include <QObject>

class Match;
class PlayerStrip;
class QAction;
class QMenu;

// The Game menu's items for the opponent, the side, the names and the score.
class MatchMenu : public QObject
{
    Q_OBJECT

public:
    struct Items
    {
        QMenu *opponents;
        QMenu *sides;
        QAction *swapMarks;
        QAction *nameX;
        QAction *nameO;
        QAction *resetScore;
    };

    MatchMenu(Match &match, const Items &items, PlayerStrip &strip);

    // An item works only while what it changes is in sight.
    void refresh(bool isGameInSight, bool isScoreInSight);

private:
    void askToResetScore(QWidget *window);

    Match &m_match;
    Items m_items;
};
