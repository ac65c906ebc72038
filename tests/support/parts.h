#pragma once

#include "model/model.h"
#include "model/storage/keys.h"
#include "model/storage/legacy/places.h"
#include "support/files.h"

#include <QTemporaryDir>

// What main() makes, for a test that needs no window.
struct Parts
{
    explicit Parts(const QString &path)
        : model(path, {random, 0})
    {
    }

    Random random{1};
    Model model;
    Storage &storage = model.storage;
    Match &match = model.match;
};

// The same, on a file of its own that holds these bytes.
struct Opened
{
    explicit Opened(const QByteArray &bytes)
    {
        writeFile(home.filePath("save.json"), bytes);
        parts.emplace(home.filePath("save.json"));
    }
    Model &model() { return parts->model; }

    QTemporaryDir home;
    std::optional<Parts> parts;
};

// A name or a level. For firstGuest or secondGuest, it is the newest guest who began in that seat.
inline Person personIn(const Model &model, const QString &name)
{
    const QList<Person> people = model.roster.everyone();
    for (const Person &person : people) {
        if (person.isGuest() && person.id().startsWith(name))
            return person;
    }
    return model.roster.findByName(name).value_or(Person::nameless(name));
}

// If the seated guest has earned anything, the newcomer says that it is not theirs.
inline void seatNewcomer(Model &model, Seat seat, const QString &name)
{
    if (const std::optional<GuestQuestion> question = model.seats.selectPlayerByName(seat, name))
        model.seats.answer(*question, false);
}

inline Score scoreIn(const Model &model, const QString &first = firstGuest,
                     const QString &second = secondGuest)
{
    return model.scores.between(personIn(model, first), personIn(model, second));
}

inline Score savedScore(const QString &path, const QString &first = firstGuest,
                        const QString &second = secondGuest)
{
    return scoreIn(Opened(contentsOf(path)).model(), first, second);
}

// For the person on the left.
inline void giveProgress(Model &model, const CourseProgress &progress,
                         const QList<Lesson> &passed = {})
{
    const Id id = model.roster.ownerIdFor(model.seats.at(Seat::Left));
    SaveData change;
    addOldProgress(id, 1, progress, change);
    for (const Lesson lesson : passed)
        addRecord(change.passes, Pass{{newId()}, id, lesson});
    model.storage.put(change);
}

inline void giveScore(Model &model, Opponent level, const Score &score)
{
    const Id id = model.roster.ownerIdFor(model.seats.at(Seat::Left));
    SaveData change;
    addRecord(change.tallies, Tally{{newId()}, id, keyFor(opponentKeys, level), score});
    model.storage.put(change);
}
