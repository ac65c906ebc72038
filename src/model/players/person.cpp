#include "model/players/person.h"

#include "model/players/names.h"

Person Person::fromName(const QString &name)
{
    Person person;
    person.m_foldedName = ::foldedName(name);
    return person;
}

Person Person::of(const PlayerRecord &player)
{
    return player.name.isEmpty() ? nameless(player.guest) : fromName(player.name);
}

Person Person::nameless(const Id &id)
{
    Person person;
    person.m_id = id;
    return person;
}

size_t qHash(const Person &person, size_t seed)
{
    return qHashMulti(seed, person.foldedName(), person.id());
}

bool operator<(const Person &a, const Person &b)
{
    return std::tie(a.foldedName(), a.id()) < std::tie(b.foldedName(), b.id());
}
