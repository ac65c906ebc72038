#pragma once

#include "view/text/playertext.h"

#include <QStatusBar>

class GameModel;
class QLabel;

// Says whose turn it is, or how the game ended. It learns both from the GameModel's signals.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(QWidget *parent = nullptr);

    void setModel(const GameModel *model);
    // What to call the players. A caption stands in for the turn or the result, unless it is empty.
    void setWording(const PlayerText &players, const QString &caption);

protected:
    bool event(QEvent *event) override;

private:
    void showTurn(Mark mark);
    void showOutcome();
    void display(const QString &status, const QString &detail);
    void refresh();

    const GameModel *m_model = nullptr;
    PlayerText m_players;
    QString m_caption;
    QLabel *m_status;
    QLabel *m_detail;
};
