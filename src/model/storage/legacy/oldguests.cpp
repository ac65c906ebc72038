#include "model/storage/legacy/oldguests.h"

#include "model/storage/legacy/places.h"
#include "model/storage/saveformat.h"

using namespace Qt::StringLiterals;

namespace {

// A guest's totals never change, so every later copy of one save gives the same id.
Id ownIdOf(const Id &guest, const SaveData &data)
{
    QStringList facts;
    for (const Tally &tally : data.tallies) {
        const bool isTheirs = tally.first == guest || tally.second == guest;
        if (isTheirs && !tally.score.isEmpty()) {
            const auto [wins, losses, draws] = tally.score;
            facts << u"%1 %2 %3 %4"_s.arg(tally.id).arg(wins).arg(losses).arg(draws);
        }
    }
    if (facts.isEmpty()) { // someone who took only lessons
        for (const Pass &pass : data.passes) {
            if (pass.id.startsWith(guest))
                facts << pass.id;
        }
    }
    facts.sort();
    return idFrom(facts << guest);
}

// Some ids of records begin with that of a player.
template <typename Kind>
void changeIds(Table<Kind> &table, const Id &from, const Id &to)
{
    const QList<Id> ids = table.keys();
    for (const Id &id : ids) {
        if (!id.startsWith(from))
            continue;
        Kind record = table.take(id);
        record.id = to + id.sliced(from.size());
        addRecord(table, record);
    }
}

void changeInSession(SaveData &data, const Id &from, const Id &to)
{
    const auto change = [&](Id &player) {
        if (player == from)
            player = to;
    };
    for (OpenGame &game : data.openGames) {
        change(game.x);
        change(game.o);
    }
    for (SessionState &state : data.sessionStates) {
        change(state.left);
        change(state.right);
    }
}

void changePlayer(SaveData &data, const Id &from, const Id &to)
{
    const auto change = [&](Id &player) {
        if (player == from)
            player = to;
    };
    changeIds(data.players, from, to);
    changeIds(data.passes, from, to);
    changeIds(data.taskResults, from, to);
    for (Pass &pass : data.passes)
        change(pass.player);
    for (TaskResult &result : data.taskResults)
        change(result.player);
    for (LessonProgress &progress : data.lessonProgress)
        change(progress.player);
    for (FinishedGame &game : data.games) {
        change(game.x);
        change(game.o);
    }
    changeInSession(data, from, to);
    for (Tally &tally : data.tallies) {
        change(tally.first);
        change(tally.second);
    }
}

// A tally's id was made from the names in it, and so was common to all guests too.
void changeTalliesOf(const Id &player, SaveData &data)
{
    const QList<Tally> tallies = data.tallies.values();
    for (const Tally &tally : tallies) {
        if (tally.first != player && tally.second != player)
            continue;
        const Id id = idFrom({tally.id, player});
        changeIds(data.tallies, tally.id, id);
        for (ScoreReset &reset : data.resets)
            std::replace(reset.games.begin(), reset.games.end(), tally.id, id);
    }
}

// A nameless record that says nothing else was the first guest's.
QList<Id> recordsOfNumberedGuest(const QString &number, const SaveData &data)
{
    QList<Id> ids;
    const QList<const PlayerRecord *> players = oldestFirst(data.players);
    for (const PlayerRecord *player : players) {
        const bool isNumbered =
            player->name.isEmpty() && !player->isRemoved && !isGuestId(player->guest);
        const QString itsNumber = player->guest == u"2" ? u"2"_s : u"1"_s;
        if (isNumbered && itsNumber == number)
            ids.append(player->id);
    }
    return ids;
}

// The id comes from their oldest record, which every later copy of the save has too. A guest with
// no results needs an id only for an unfinished game.
Id idOfNumberedGuest(const Id &prefix, const QList<Id> &records, const SaveData &data)
{
    QStringList facts = records.isEmpty() ? data.openGames.keys() : records.first(1);
    facts.sort();
    return facts.isEmpty() ? Id() : prefix + idFrom(facts);
}

QString dateOfFirstGame(const QList<Id> &players, const SaveData &data)
{
    QString first;
    for (const FinishedGame &game : data.games) {
        const bool isTheirs = players.contains(game.x) || players.contains(game.o);
        if (isTheirs && !game.date.isEmpty() && (first.isEmpty() || game.date < first))
            first = game.date;
    }
    return first;
}

void joinGuest(const QString &number, const Id &oldWord, const Id &prefix, SaveData &data)
{
    const QList<Id> records = recordsOfNumberedGuest(number, data);
    const Id guest = idOfNumberedGuest(prefix, records, data);
    changeInSession(data, oldWord, guest);
    if (records.isEmpty())
        return;
    const QString date = dateOfFirstGame(records, data);
    for (const Id &id : records) {
        data.players[id].guest = guest;
        if (data.players[id].date.isEmpty())
            data.players[id].date = date;
    }
}

} // namespace

void giveOldGuestsIdsOfTheirOwn(SaveData &data, Table<OldRestart> &restarts)
{
    const SaveData before = data;
    for (const int guest : {1, 2}) {
        const Id common = idFrom({u"player"_s, {}, QString::number(guest)});
        if (!data.players.contains(common))
            continue;
        const Id own = ownIdOf(common, before);
        changePlayer(data, common, own);
        changeIds(restarts, common, own);
        changeTalliesOf(own, data);
    }
}

void joinNumberedGuests(SaveData &data)
{
    joinGuest(u"1"_s, oldFirstGuest, firstGuest, data);
    joinGuest(u"2"_s, oldSecondGuest, secondGuest, data);
}
