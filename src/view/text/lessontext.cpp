#include "view/text/lessontext.h"

LessonText LessonText::of(Lesson lesson)
{
    const QString followTheRules = tr("You are %1. Use the five rules.");
    const BubbleText useTheRule{tr("Use the rule!")};
    switch (lesson) {
    case Lesson::Win:
        return {tr("Win"), {tr("Can you win?")}, tr("You are %1. Find the win.")};
    case Lesson::Block:
        return {tr("Block"), {tr("Can you block?")}, tr("You are %1. Find the block.")};
    case Lesson::Centre:
        return {tr("Centre"), useTheRule, followTheRules};
    case Lesson::Side:
        return {tr("Side"), useTheRule, followTheRules};
    case Lesson::Corner:
        return {tr("Corner"), useTheRule, followTheRules};
    case Lesson::FinalTest:
        return {tr("Final test")};
    case Lesson::MakeFork:
        return {tr("Make a fork"),
                {tr("Can you make a fork?"), tr("Get two ways to win.")},
                tr("You are %1. Make a fork, two ways to win at once, and then win."),
                tr("A fork is two ways to win at once.")};
    case Lesson::StopFork:
        return {tr("Stop a fork"),
                {tr("Can you stop a fork?"), tr("Don't let them get two ways to win.")},
                tr("You are %1. Don't let the computer make a fork, two ways to win at once."),
                tr("Look for the cell where they could make a fork.")};
    case Lesson::WinInThree:
        return {tr("Win in three"),
                {tr("Win in three moves!")},
                tr("You are %1. Win in three moves, whatever the computer does."),
                tr("First make them block, then make a fork, and then win.")};
    case Lesson::Opening:
        return {tr("Start well"),
                {tr("Don't lose this game!")},
                tr("You are %1. Get through the whole game without losing.")};
    case Lesson::Traps:
        return {tr("45 traps"),
                {tr("Watch out, a trap!"), tr("Find a safe move.")},
                tr("You are %1. This is a trap: some moves here lose. Play one that does not.")};
    case Lesson::Mistakes:
        return {tr("My mistakes"),
                {tr("Find a better move!"), tr("This is from one of your games.")},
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

QString LessonText::rule(Rung rung)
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

QString LessonText::numberedRule(Rung rung)
{
    return tr("Rule %1: %2").arg(static_cast<int>(rung) + 1).arg(rule(rung));
}

BubbleText LessonText::briefRule(Rung rung)
{
    switch (rung) {
    case Rung::Win:
        return {tr("Two in a line? Win!"), tr("Play the dotted mark.")};
    case Rung::Block:
        return {tr("They have two? Block!")};
    case Rung::Centre:
        return {tr("Take the centre!"), tr("But win or block first.")};
    case Rung::Side:
        return {tr("Take a side!"), tr("If you are between their corners.")};
    case Rung::Corner:
        return {tr("Take a corner!"), tr("Next to them, if you can.")};
    }
    Q_UNREACHABLE();
}

QString LessonText::allRules()
{
    QStringList lines{howToUseRules()};
    for (const Rung rung : allRungs)
        lines << numberedRule(rung);
    return lines.join(u'\n');
}
