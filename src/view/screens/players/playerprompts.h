#pragma once

#include "model/model.h"

class Feedback;
class ScreenStack;

// Shows the questions and messages about a change of players, for every screen.
class PlayerPrompts : public QObject
{
    Q_OBJECT

public:
    PlayerPrompts(Model &model, ScreenStack &screens, Feedback &feedback, QObject *parent);

    // Each may first ask whether the guest's progress belongs to this player. It calls onSelected
    // once the player is selected.
    void selectPlayer(Seat seat, const Person &person, const std::function<void()> &onSelected);
    void selectPlayerByName(Seat seat, const QString &name,
                            const std::function<void()> &onSelected);
    // While the program is closing nobody can answer. The answer is then No, which loses nothing.
    void setCanAsk(bool canAsk) { m_canAsk = canAsk; }
    void askToRename(Seat seat, const QString &name);
    void askToResetScore();

private:
    void askAboutGuest(const std::optional<GuestQuestion> &question,
                       const std::function<void()> &onSelected);
    void reportSeatSwap(Seat seat);
    void closeLesson(Course::Interruption why);

    Model &m_model;
    ScreenStack &m_screens;
    Feedback &m_feedback;
    bool m_canAsk = true;
};
