#pragma once

#include "support/player.h"

#include <functional>

// Walks a player through every screen, and stops to look after each step. Each part starts where
// the one before has left off.
class Tour
{
public:
    using Look = std::function<void(const char *step)>;

    Tour(const Player &player, Look look);

    void visitEveryScreen() const;

private:
    void click(std::initializer_list<const char *> buttons) const;
    void paste(const char *text, const char *step) const;

    void playAndReview() const;
    void takeLessons() const;
    void takeTheFinalTest() const;
    void playTheComputer() const;
    void playWithLongNames() const;
    void visitTheLists() const;
    void explore() const;
    void seeHowItWorks() const;

    const Player &m_player;
    Look m_look;
};
