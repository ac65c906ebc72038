#pragma once

#include "model/storage/records.h"

// Stands for one human being, or for one of the computer's levels. It is never stored. An Id names
// one record, and a person may have several.
class Person
{
public:
    Person() = default;
    static Person fromName(const QString &name);
    static Person of(const PlayerRecord &player);
    // A guest, a level, or a player who has been removed.
    static Person nameless(const Id &id);

    bool isGuest() const { return isGuestId(m_id); }
    // One of these two is empty.
    const QString &foldedName() const { return m_foldedName; }
    const Id &id() const { return m_id; }

    bool operator==(const Person &) const = default;

private:
    QString m_foldedName;
    Id m_id;
};

// So that a person can be the key of a QHash, a QSet or a std::map.
size_t qHash(const Person &person, size_t seed = 0);
bool operator<(const Person &a, const Person &b);
