#pragma once

#include "core/board.h"

#include <QWidget>

class GameModel;
class PlayerBadge;
class QLabel;

// The two players, and between them the score or a mode's progress.
class PlayerStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerStrip(QWidget *parent);

    // It lights the winner; or else the coach's subject, or the player to move.
    void setPlayers(const GameModel &game, std::optional<Mark> subject);
    void setScore(const QString &score);
    // It stands in for the score, unless it is empty.
    void setProgress(const QString &progress);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    PlayerBadge *m_xBadge;
    QLabel *m_score;
    QLabel *m_progress;
    PlayerBadge *m_oBadge;
};
