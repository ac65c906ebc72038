#include "view/text/chatter.h"

Chatter Chatter::of(Opponent level)
{
    switch (level) {
    case Opponent::Beginner:
        return {.greeting = {tr("Hi, I'm Chick!"), tr("Get three in a line to win my star.")},
                .whenWaiting = tr("Peep! Your turn!"),
                .whenBlocked = tr("Peep! You blocked me!"),
                .whenForked = tr("Peep! You set a trap!"),
                .whenGivingStar = tr("Peep peep! My star is yours!"),
                .afterWinning = {tr("Peep! Good game!"), tr("That was fun! Play again?")},
                .afterLosing = {tr("Yay! You did it!"), tr("Peep peep! You are good at this!")},
                .afterDrawing = {tr("We filled it all up!"), tr("Nobody won. That was fun!")}};
    case Opponent::Easy:
        return {.greeting = {tr("Ribbit! I'm Frog."), tr("Beat me to win my star.")},
                .whenWaiting = tr("Hop in! Your turn."),
                .whenBlocked = tr("Ribbit! Good block!"),
                .whenForked = tr("Splash! I fell into your trap!"),
                .whenGivingStar = tr("Ribbit! Here, catch my star!"),
                .afterWinning = {tr("Hop, hop, hop! Three in a line!"),
                                 tr("Ribbit! Shall we hop again?")},
                .afterLosing = {tr("You hopped right past me!"), tr("Ribbit! What a good game!")},
                .afterDrawing = {tr("No more room to hop!"), tr("Ribbit! The pond is full.")}};
    case Opponent::Medium:
        return {.greeting = {tr("I'm Fox, and I block!"), tr("Trick me to win my star.")},
                .whenWaiting = tr("Your move, my friend!"),
                .whenBlocked = tr("Hey, you blocked me!"),
                .whenForked = tr("Oh no! You tricked me!"),
                .whenGivingStar = tr("Wow! Take my star!"),
                .afterWinning = {tr("Got it! One more game?"), tr("My lucky day! Play again?")},
                .afterLosing = {tr("You are as clever as a fox!"), tr("Well played, my friend!")},
                .afterDrawing = {tr("You are hard to trick!"), tr("So close! One more?")}};
    case Opponent::Hard:
        return {.greeting = {tr("Hoo! I'm Owl."), tr("Set a trap to win my star.")},
                .whenWaiting = tr("Your turn. Take your time."),
                .whenBlocked = tr("Hoo! You saw my plan."),
                .whenForked = tr("Hoo! I did not see that coming!"),
                .whenGivingStar = tr("How wise you are! Have my star."),
                .afterWinning = {tr("Hoo! Each game helps you learn."),
                                 tr("A fine game. Shall we try again?")},
                .afterLosing = {tr("Hoo! You play so well."), tr("Very wise. Well done!")},
                .afterDrawing = {tr("Hoo! We both did well."), tr("Hoo! That made me think.")}};
    case Opponent::Perfect: // it is never forked, and never loses
        return {
            .greeting = {tr("Beep! I am Robot."), tr("I never lose. A draw wins my star.")},
            .whenWaiting = tr("Beep! Your turn."),
            .whenBlocked = tr("Beep! Line blocked."),
            .whenForked = {},
            .whenGivingStar = tr("Beep boop! Star sent to you!"),
            .afterWinning = {tr("Beep! Good game, friend."), tr("Boop! Please play me again.")},
            .afterLosing = {},
            .afterDrawing = {tr("Beep! That is a top score!"), tr("Boop! You made no mistakes.")}};
    case Opponent::Human:
        break;
    }
    return {};
}
