#include "model/opengames.h"

#include "model/storage/keys.h"

namespace {

bool isSameGame(const OpenGame &a, const OpenGame &b)
{
    return a.x == b.x && a.o == b.o && a.moves == b.moves && a.playAs == b.playAs;
}

bool hasAPersonMoved(const OpenGame &game)
{
    const size_t computersOpening = levelFromId(game.x) ? 1 : 0;
    return game.moves.size() > computersOpening;
}

} // namespace

OpenGames::OpenGames(Storage &storage, const Roster &roster, const Seats &seats)
    : m_storage(storage)
    , m_roster(roster)
    , m_seats(seats)
{
    const QList<OpenGame> games = storage.data().unfinishedGames();
    for (const OpenGame &game : games) {
        if (game.id == storage.data().sessionState().game && canBeResumed(game))
            m_current = game;
        else if (hasAPersonMoved(game))
            m_putAsideGames.append(game);
    }
    connect(&storage, &Storage::merged, this, &OpenGames::onMerged);
}

// Only the person on the left plays the computer.
bool OpenGames::isSeated(const Id &player, const Id &rival) const
{
    const Person person = m_roster.personOf(player);
    if (levelFromId(player) || person == m_seats.personAt(Seat::Left))
        return true;
    return !levelFromId(rival) && person == m_seats.personAt(Seat::Right);
}

bool OpenGames::areBothSeated(const OpenGame &game) const
{
    return isSeated(game.x, game.o) && isSeated(game.o, game.x);
}

bool OpenGames::arePlayersSeated() const
{
    return areBothSeated(m_current);
}

// Anyone may resume a guest's game, since the guest may have entered a name since.
bool OpenGames::canBeResumed(const OpenGame &game) const
{
    const auto isThere = [this](const Id &player, const Id &rival) {
        return m_roster.personOf(player).isGuest() || isSeated(player, rival);
    };
    return isThere(game.x, game.o) && isThere(game.o, game.x);
}

bool OpenGames::canRestoreSuspended() const
{
    return std::any_of(m_putAsideGames.begin(), m_putAsideGames.end(),
                       [this](const OpenGame &game) { return canBeResumed(game); });
}

// Two windows that open on the same game can each play on. The second to do so finds the record
// changed, and takes a new id.
bool OpenGames::isUnchangedInStorage(const OpenGame &game) const
{
    const OpenGame *stored = findRecord(m_storage.data().openGames, game.id);
    return stored && isSameGame(*stored, game);
}

void OpenGames::saveCurrent(OpenGame game, SaveData &change)
{
    if (isSameGame(game, m_current))
        return;
    const bool isOurs = isUnchangedInStorage(m_current);
    if (!game.moves.empty()) {
        game.id = isOurs ? m_current.id : newId();
        addRecord(change.openGames, game);
    } else if (isOurs) {
        addTombstone(change.openGames, m_current.id);
    }
    m_current = game;
}

void OpenGames::end(SaveData &change)
{
    for (const OpenGame &game : std::as_const(m_putAsideGames)) {
        if (areBothSeated(game))
            addTombstone(change.openGames, game.id);
    }
    m_putAsideGames.removeIf([this](const OpenGame &game) { return areBothSeated(game); });
    m_current = {};
}

void OpenGames::suspend()
{
    if (!hasAPersonMoved(m_current))
        return; // the next game reuses its record
    if (isUnchangedInStorage(m_current))
        m_putAsideGames.append(m_current);
    if (m_putAsideGames.size() > maxPutAsideGames)
        m_putAsideGames.removeFirst();
    m_current = {};
}

void OpenGames::restoreSuspended()
{
    qsizetype last = m_putAsideGames.size() - 1;
    while (!canBeResumed(m_putAsideGames.at(last)))
        --last;
    m_current = m_putAsideGames.takeAt(last);
}

// Another window may have deleted or continued games that this one still has.
void OpenGames::onMerged()
{
    const Table<OpenGame> stored = m_storage.data().openGames;
    SaveData putBack;
    for (const OpenGame &game : m_putAsideGames + QList{m_current}) {
        if (stored.value(game.id).isRemoved)
            addRecord(putBack.openGames, game);
    }
    if (!putBack.openGames.isEmpty())
        m_storage.put(putBack);
    m_putAsideGames.removeIf([this](const OpenGame &game) { return !isUnchangedInStorage(game); });
}
