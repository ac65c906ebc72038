#include "model/storage/oldguests.h"

#include "model/storage/places.h"
#include "model/storage/saveformat.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace {

// Their totals never change, so every later copy of one save gives the same id.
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

void changePlayer(SaveData &data, const Id &from, const Id &to)
{
    const auto change = [&](Id &player) {
        if (player == from)
            player = to;
    };
    changeIds(data.players, from, to);
    changeIds(data.passes, from, to);
    changeIds(data.notes, from, to);
    changeIds(data.restarts, from, to);
    for (Note &note : data.notes)
        change(note.player);
    for (Run &run : data.runs)
        change(run.player);
    for (FinishedGame &game : data.games) {
        change(game.x);
        change(game.o);
    }
    for (OpenGame &game : data.openGames) {
        change(game.x);
        change(game.o);
    }
    for (NextStart &start : data.starts) {
        change(start.left);
        change(start.right);
    }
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
        for (Reset &reset : data.resets)
            std::replace(reset.games.begin(), reset.games.end(), tally.id, id);
    }
}

QString unusedGuestName(const QSet<QString> &names)
{
    const QString form = QCoreApplication::translate("Storage", "Earlier guest %1");
    int number = 1;
    while (names.contains(form.arg(number)))
        ++number;
    return form.arg(number);
}

} // namespace

void giveOldGuestsIdsOfTheirOwn(SaveData &data)
{
    const SaveData before = data;
    for (const int guest : {1, 2}) {
        const Id common = idFrom({u"player"_s, {}, QString::number(guest)});
        if (!data.players.contains(common))
            continue;
        const Id own = ownIdOf(common, before);
        changePlayer(data, common, own);
        changeTalliesOf(own, data);
    }
}

void nameUnknownGuests(SaveData &oldFile, const SaveData &known)
{
    const auto isGuest = [](const PlayerRecord &player) { return player.guest != 0; };
    if (std::none_of(known.players.cbegin(), known.players.cend(), isGuest))
        return;
    QSet<QString> names;
    for (const PlayerRecord &player : known.players)
        names.insert(player.name);
    for (PlayerRecord &player : oldFile.players) {
        if (!isGuest(player) || known.players.contains(player.id))
            continue;
        player.name = unusedGuestName(names);
        names.insert(player.name);
        player.guest = 0;
        ++player.revision; // so that the same file, read again, leaves the name
    }
}
