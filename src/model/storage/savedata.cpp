#include "model/storage/savedata.h"

#include <limits>

SaveData::SaveData()
{
    for (const Opponent opponent : allOpponents)
        scores[opponent] = {};
}

void Score::count(Outcome outcome, Mark player)
{
    const Outcome win = player == Mark::X ? Outcome::XWins : Outcome::OWins;
    int *tally = outcome == win ? &wins : &losses;
    if (outcome == Outcome::Draw)
        tally = &draws;
    if (*tally < std::numeric_limits<int>::max()) // an edited file can hold any number
        ++*tally;
}
