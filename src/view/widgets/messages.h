#pragma once

#include "view/style/pictures.h"
#include "view/text/bubbletext.h"

// How a game or a task has ended.
struct Result
{
    enum Kind { None, Win, Loss, Draw, Star, AllStars, RightAnswer, Passed };

    Kind kind = None;
    QString text = {};
    std::optional<Mark> winner = {};

    bool isPraise() const { return kind == RightAnswer || kind == Passed; }
    bool operator==(const Result &) const = default;
};

// What a screen puts in the speech bubble. Any of it may be empty.
struct Messages
{
    Result result = {};
    BubbleText prompt = {}; // whose turn it is, or an opponent's chatter; anything else replaces it
    BubbleText coach = {};
    QString notice = {};
    Avatar speaker{.isCoach = true}; // unless the coach has something to say
    QString offer = {};              // if not empty, the speaker is a button with this name

    bool operator==(const Messages &) const = default;
};
