#pragma once

#include "model/course/progress.h"
#include "model/lineup.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <limits>

// Everything that is kept from one run to the next. A save is a set of records of what happened,
// and all else, such as a score, is counted from them. docs/save-format.md says why.

using Id = QString;
Id newId();

struct Record
{
    Id id = {};
    qint64 revision = 0;    // of two records with one id, the higher revision wins
    bool isRemoved = false; // a removal is a revision too, so that no older copy undoes it

    bool operator==(const Record &) const = default;
};

// A guest's id begins with one of these, which says in which seat the guest began.
inline constexpr QLatin1StringView firstGuest("guest1-");
inline constexpr QLatin1StringView secondGuest("guest2-");

inline bool isGuestId(const Id &id)
{
    return id.startsWith(firstGuest) || id.startsWith(secondGuest);
}

// One person can have several of these: all those with the same name or, if they have no name, all
// those with the same guest id.
struct PlayerRecord : Record
{
    QString name = {};
    Id guest = {};      // empty unless the record was made for a guest
    QString date = {};  // when it was made for that guest
    Id mergedInto = {}; // the player record that this one was merged into

    bool operator==(const PlayerRecord &) const = default;
};

// In a game, x and o are each a player's id or a level, such as "easy".
struct OpenGame : Record
{
    Id x;
    Id o;
    Cells moves;
    PlayAs playAs = PlayAs::X;

    bool operator==(const OpenGame &) const = default;
};

// It is never changed or removed.
struct FinishedGame : Record
{
    Id x;
    Id o;
    Cells moves;
    Outcome outcome = Outcome::Draw; // follows from the moves, and is not stored
    QString date;                    // it orders the list of past games, and decides nothing else
    Id openGameId;
    bool isCountedInTally = false; // then it is listed, but does not count again

    bool operator==(const FinishedGame &) const = default;
};

// A score from an older format, which kept only totals.
struct Tally : Record
{
    Id first;
    Id second;
    Score score;

    bool operator==(const Tally &) const = default;
};

// These games and tallies no longer count in a score.
struct ScoreReset : Record
{
    QStringList games;

    bool operator==(const ScoreReset &) const = default;
};

// These games are no longer listed.
struct GameDeletion : Record
{
    QStringList games;

    bool operator==(const GameDeletion &) const = default;
};

// A player has passed a lesson. For the final test, this is the medal. Passing again adds another.
struct Pass : Record
{
    Id player;
    Lesson lesson = Lesson::Win;
    QString date = {}; // empty if it is not known

    bool operator==(const Pass &) const = default;
};

// A player's progress in a round of one lesson, or in the final test. Each window writes its own
// records, so two computers never overwrite each other's. Of several, the furthest is used.
struct LessonProgress : Record
{
    Id player;
    Lesson lesson = Lesson::Win;
    Round round = {};
    FinalTestRecord test = {};

    bool operator==(const LessonProgress &) const = default;
};

// A player's result on one task.
struct TaskResult : Record
{
    enum Kind {
        Solved,
        Missed,     // it is to be asked again
        TrapPassed, // in the lesson of the 45 traps
        Mistake,    // from an older format; new ones are counted from the games
    };

    static TaskResult about(const Id &player, Kind kind, const Shape &task);

    Id player;
    Kind kind = Solved;
    Shape task;

    bool operator==(const TaskResult &) const = default;
};

// Lists the records of one person that a window knew when it asked "Are you sure?". Anything that
// the window had not seen is not in the list, and so is never hidden.
struct Clearing : Record
{
    QList<Id> players = {};
    QMap<Id, qint64> seen = {}; // the id and revision of each record

    bool operator==(const Clearing &) const = default;
};

// Start over: the listed records no longer count in the course.
struct CourseReset : Clearing
{
};

// Remove: the player is hidden, unless they have a game or a pass that is not listed.
struct Removal : Clearing
{
};

// The state of the last window. A window reads it only at startup.
struct SessionState : Record
{
    MatchSettings settings;
    Id left;
    Id right;
    Id game;

    bool operator==(const SessionState &) const = default;
};

inline constexpr QLatin1StringView sessionStateId("next");
inline constexpr qsizetype maxPutAsideGames = 100; // enough for one from each pupil of a class
// The highest revision accepted from a file. It is low enough that incrementing cannot overflow.
inline constexpr qint64 revisionLimit = std::numeric_limits<qint64>::max() / 2;

template <typename Kind>
using Table = QHash<Id, Kind>;

struct SaveData
{
    Table<PlayerRecord> players;
    Table<Pass> passes;
    Table<LessonProgress> lessonProgress;
    Table<TaskResult> taskResults;
    Table<CourseReset> courseResets;
    Table<Removal> removals;
    Table<Tally> tallies;
    Table<ScoreReset> resets;
    Table<GameDeletion> deletions;
    Table<FinishedGame> games;
    // These two are the session, which belongs to one computer and has a file of its own.
    Table<SessionState> sessionStates;
    Table<OpenGame> openGames;

    SessionState sessionState() const { return sessionStates.value(sessionStateId); }
    SaveData session() const;
    SaveData withoutSession() const;
    qsizetype size() const; // in records
    bool isEmpty() const { return size() == 0; }
    qint64 highestRevision() const;
    // Whether it has any record about players or their course progress.
    bool affectsPlayers() const;
    // The open games that have not been removed, oldest first.
    QList<OpenGame> unfinishedGames() const;
    // Forgets those that have ended, and all but the newest of the rest.
    void pruneOpenGames();

    bool operator==(const SaveData &) const = default;
};

// Calls the function once for each table, with a pointer to that member: use it as data.*table.
void forEachTable(const auto &function)
{
    function(&SaveData::players);
    function(&SaveData::passes);
    function(&SaveData::lessonProgress);
    function(&SaveData::taskResults);
    function(&SaveData::courseResets);
    function(&SaveData::removals);
    function(&SaveData::tallies);
    function(&SaveData::resets);
    function(&SaveData::deletions);
    function(&SaveData::games);
    function(&SaveData::sessionStates);
    function(&SaveData::openGames);
}

template <typename Kind>
void addRecord(Table<Kind> &table, const Kind &record)
{
    table.insert(record.id, record);
}

// A tombstone is a record of which nothing is left but its id.
template <typename Kind>
void addTombstone(Table<Kind> &table, const Id &id)
{
    Kind tombstone;
    tombstone.id = id;
    tombstone.isRemoved = true;
    addRecord(table, tombstone);
}

// Returns nullptr if there is no such record, or it has been removed.
template <typename Kind>
const Kind *findRecord(const Table<Kind> &table, const Id &id)
{
    const auto found = table.constFind(id);
    return found == table.cend() || found->isRemoved ? nullptr : &*found;
}

inline bool isOlder(const Record &a, const Record &b)
{
    return a.revision != b.revision ? a.revision < b.revision : a.id < b.id;
}

template <typename Kind>
QList<const Kind *> oldestFirst(const Table<Kind> &table)
{
    QList<const Kind *> records;
    for (const Kind &record : table)
        records.append(&record);
    std::sort(records.begin(), records.end(),
              [](const Kind *a, const Kind *b) { return isOlder(*a, *b); });
    return records;
}
