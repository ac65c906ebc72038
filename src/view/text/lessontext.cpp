#include "view/text/lessontext.h"

LessonText LessonText::of(Lesson lesson)
{
    const QString followTheLadder = tr("You are %1. Follow the ladder.");
    switch (lesson) {
    case Lesson::Win:
        return {tr("Win"), tr("You are %1. Find the win.")};
    case Lesson::Block:
        return {tr("Block"), tr("You are %1. Find the block.")};
    case Lesson::Centre:
        return {tr("Centre"), followTheLadder};
    case Lesson::Side:
        return {tr("Side"), followTheLadder};
    case Lesson::Corner:
        return {tr("Corner"), followTheLadder};
    case Lesson::FinalTest:
        return {tr("Final test")};
    case Lesson::MakeFork:
        return {tr("Make a fork"),
                tr("You are %1. Make a fork, two ways to win at once, and then win."),
                tr("A fork is two ways to win at once.")};
    case Lesson::StopFork:
        return {tr("Stop a fork"),
                tr("You are %1. Don't let the computer make a fork, two ways to win at once."),
                tr("Look for the cell where they could make a fork.")};
    case Lesson::WinInThree:
        return {tr("Win in three"),
                tr("You are %1. Win in three moves, whatever the computer does."),
                tr("First make them block, then make a fork, and then win.")};
    case Lesson::Opening:
        return {tr("Survive the opening"),
                tr("You are %1. Get through the whole game without losing.")};
    case Lesson::Traps:
        return {tr("The 45 traps"),
                tr("You are %1. This is a trap: some moves here lose. Play one that does not.")};
    case Lesson::Mistakes:
        return {tr("Your own mistakes"),
                tr("You are %1. You went wrong here in one of your games. Find a better move.")};
    }
    Q_UNREACHABLE();
}

QString LessonText::howToUseRules()
{
    return tr(
        "At every move, start from rule 1, and follow the first rule that fits. If none fits, "
        "take any empty cell. A line is a row, a column or a diagonal.");
}

QString LessonText::rung(Rung rung)
{
    switch (rung) {
    case Rung::Win:
        return tr(
            "If you have two marks in one line and its third cell is empty, take it and win.");
    case Rung::Block:
        return tr(
            "If they have two marks in one line and its third cell is empty, take it to block.");
    case Rung::Centre:
        return tr("If the centre is empty, take it.");
    case Rung::Side:
        return tr("If you have the centre and they have two diagonally opposite corners, take a "
                  "side: the middle cell of an edge.");
    case Rung::Corner:
        return tr("Take an empty corner that touches one of their marks; if none does, take any "
                  "empty corner.");
    }
    Q_UNREACHABLE();
}

QString LessonText::cite(Rung rung)
{
    return tr("Ladder: %1").arg(LessonText::rung(rung));
}
