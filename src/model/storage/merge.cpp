#include "model/storage/merge.h"

#include <limits>

namespace {

void add(int &tally, long long amount)
{
    tally =
        static_cast<int>(std::clamp<long long>(tally + amount, 0, std::numeric_limits<int>::max()));
}

template <typename Value>
void takeIfChanged(const Value &base, const Value &mine, Value &theirs)
{
    if (mine != base)
        theirs = mine;
}

void mergeShapes(const Shapes &base, const Shapes &mine, Shapes &theirs)
{
    for (const std::string &shape : mine) {
        if (!base.contains(shape))
            theirs.insert(shape);
    }
    for (const std::string &shape : base) {
        if (!mine.contains(shape))
            theirs.erase(shape);
    }
}

// Two games can be alike in everything, so each one of a list cancels only one of the other.
template <typename Games>
Games gamesNotIn(const Games &others, Games games)
{
    for (const auto &game : others) {
        if (const auto found = std::find(games.begin(), games.end(), game); found != games.end())
            games.erase(found);
    }
    return games;
}

template <typename Games>
void mergeGames(const Games &base, const Games &mine, Games &theirs, size_t most)
{
    theirs = gamesNotIn(gamesNotIn(mine, base), theirs);
    for (const auto &game : gamesNotIn(base, mine))
        append(theirs, game, most);
}

// A reset takes away the games that the window knew of, and so leaves those that it never showed.
void mergeScore(const Score &base, const Score &mine, Score &theirs)
{
    const bool areBothReset = mine.resets != base.resets && theirs.resets != base.resets;
    for (int Score::*tally : {&Score::wins, &Score::losses, &Score::draws})
        add(theirs.*tally, mine.*tally - (areBothReset ? 0 : base.*tally));
    if (areBothReset)
        add(theirs.resets, 1);
    else
        takeIfChanged(base.resets, mine.resets, theirs.resets);
}

void mergeProgress(const Progress &base, const Progress &mine, Progress &theirs)
{
    mergeShapes(base.solved, mine.solved, theirs.solved);
    mergeShapes(base.missed, mine.missed, theirs.missed);
    mergeShapes(base.mistakes, mine.mistakes, theirs.mistakes);
    mergeShapes(base.traps, mine.traps, theirs.traps);
    takeIfChanged(base.hasCourse, mine.hasCourse, theirs.hasCourse);
    takeIfChanged(base.place, mine.place, theirs.place);
    for (const auto &[lesson, record] : base.lessons) {
        if (!mine.lessons.contains(lesson))
            theirs.lessons.erase(lesson);
    }
    for (const auto &[lesson, record] : mine.lessons) {
        const bool isNew = !base.lessons.contains(lesson);
        const LessonRecord before = isNew ? LessonRecord() : base.lessons.at(lesson);
        if (!isNew && record == before)
            continue;
        takeIfChanged(before.isPassed, record.isPassed, theirs.lessons[lesson].isPassed);
        takeIfChanged(before.streak, record.streak, theirs.lessons[lesson].streak);
        takeIfChanged(before.round, record.round, theirs.lessons[lesson].round);
    }
}

// What a repair left out was not taken away on purpose, so a window that still knows it puts it
// back. That is noted in the repair, so that a third window does not put it back again.
void restore(const SaveData &known, SaveData &repaired)
{
    for (auto &[opponent, left] : repaired.repair.scores) {
        for (int Score::*tally : {&Score::wins, &Score::losses, &Score::draws, &Score::resets}) {
            const int lost = std::max(known.scores.at(opponent).*tally - left.*tally, 0);
            add(repaired.scores.at(opponent).*tally, lost);
            left.*tally += lost;
        }
    }
    const std::vector<PastGame> since = std::exchange(repaired.pastGames, known.pastGames);
    for (const PastGame &game : gamesNotIn(known.pastGames, since))
        append(repaired.pastGames, game, mostPastGames);
    Progress progress = known.progress;
    mergeProgress({}, repaired.progress, progress);
    repaired.progress = progress;
    if (repaired.game == SavedGame())
        repaired.game = known.game;
    for (QString PeoplesNames::*name : {&PeoplesNames::first, &PeoplesNames::second}) {
        if ((repaired.names.*name).isEmpty())
            repaired.names.*name = known.names.*name;
    }
    if (repaired.unfinished.empty())
        repaired.unfinished = known.unfinished;
}

} // namespace

SaveData merged(const SaveData &base, const SaveData &mine, SaveData theirs)
{
    if (theirs.repair.id != base.repair.id && theirs.repair.id != 0)
        restore(base, theirs);
    takeIfChanged(base.game, mine.game, theirs.game);
    mergeGames(base.unfinished, mine.unfinished, theirs.unfinished, mostUnfinishedGames);
    takeIfChanged(base.names.first, mine.names.first, theirs.names.first);
    takeIfChanged(base.names.second, mine.names.second, theirs.names.second);
    for (auto &[opponent, score] : theirs.scores)
        mergeScore(base.scores.at(opponent), mine.scores.at(opponent), score);
    mergeGames(base.pastGames, mine.pastGames, theirs.pastGames, mostPastGames);
    mergeProgress(base.progress, mine.progress, theirs.progress);
    return theirs;
}
