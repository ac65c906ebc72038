#pragma once

#include <QObject>

class Match;
class QAction;
class QMenu;

// The Game menu's items for the opponent, the side and the score.
class MatchMenu : public QObject
{
    Q_OBJECT

public:
    MatchMenu(Match &match, QMenu *opponents, QMenu *sides, QAction *resetScore, QWidget *window);

    // An item works only while what it changes is in sight.
    void refresh(bool isGameInSight, bool isScoreInSight);

private:
    void askToResetScore(QWidget *window);

    Match &m_match;
    QMenu *m_opponents;
    QMenu *m_sides;
    QAction *m_resetScore;
};
