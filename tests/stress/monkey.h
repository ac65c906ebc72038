#pragma once

#include "support/player.h"

// Uses the real window at random. The same seed gives the same steps, because the computer's
// pause ends only when a step says so.
class Monkey : public QObject
{
public:
    explicit Monkey(quint32 seed);

    // Takes one step, and returns the rule that no longer holds, if any.
    QString step();
    const QStringList &steps() const { return m_steps; }
    const QSet<QString> &screensSeen() const { return m_screensSeen; }
    int gamesFinished() const { return m_gamesFinished; }

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    int below(qsizetype count) { return static_cast<int>(randomBelow(count, m_random)); }
    void winTheMedal() const;
    void act();
    qint64 gamesThatCount() const;
    QString sight() const;
    void closePopup() const;
    void undoAndRedo();
    void openAndGoBack();
    void noteScreen();
    void click(const QString &name);
    void clickCell();
    void typeKey();
    void pressKey();
    void clickButton();
    void useMenu();
    void answerDialog(const QString &name);
    void endPause();
    void resize();
    void reopen();
    Mark markOnTheLeft() const;
    void countFinishedGame();
    QString brokenRule() const;
    QString brokenRuleOfWindow() const;

    Random m_random;
    Player m_player;
    QStringList m_steps;
    QSet<QString> m_screensSeen;
    bool m_isTimePassing = false;

    // What is expected, worked out by watching rather than by asking the game.
    QString m_broken;
    Score m_scoreBefore;
    PlayerNames m_namesBefore;
    qint64 m_gamesOnScores = 0;
    int m_gamesFinished = 0;
    Cells m_movesBefore;
    bool m_wasGameVisible = true;
    bool m_wasNaming = false;
    bool m_hasRestarted = false;
};
