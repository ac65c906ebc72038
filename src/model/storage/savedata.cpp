#include "model/storage/savedata.h"

#include <limits>

QStringList opponentKeys()
{
    return QStringLiteral("human easy medium hard perfect").split(u' ');
}

QStringList sideKeys()
{
    return QStringLiteral("x o swap").split(u' ');
}

QStringList markKeys()
{
    return QStringLiteral("x o").split(u' ');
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
