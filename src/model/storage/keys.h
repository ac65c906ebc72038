#pragma once

#include "model/storage/records.h"

#include <QStringList>

// The words that stand for values in the files and on the command line. They never change.

template <typename Value>
struct Key
{
    Value value;
    QStringView word;
};

inline constexpr auto opponentKeys = std::to_array<Key<Opponent>>({
    {Opponent::Human, u"human"},
    {Opponent::Beginner, u"beginner"},
    {Opponent::Easy, u"easy"},
    {Opponent::Medium, u"medium"},
    {Opponent::Hard, u"hard"},
    {Opponent::Perfect, u"perfect"},
});
inline constexpr auto playAsKeys =
    std::to_array<Key<PlayAs>>({{PlayAs::X, u"x"}, {PlayAs::O, u"o"}, {PlayAs::Swap, u"swap"}});
inline constexpr auto markKeys = std::to_array<Key<Mark>>({{Mark::X, u"x"}, {Mark::O, u"o"}});

inline constexpr auto taskResultKeys = std::to_array<Key<TaskResult::Kind>>({
    {TaskResult::Solved, u"solved"},
    {TaskResult::Missed, u"missed"},
    {TaskResult::TrapPassed, u"trap"},
    {TaskResult::Mistake, u"mistake"},
});

constexpr std::array<Key<Lesson>, allLessons.size()> keysOfLessons()
{
    std::array<Key<Lesson>, allLessons.size()> keys{};
    for (size_t row = 0; row < keys.size(); ++row) {
        const LessonPlan &plan = allLessons.at(row);
        keys.at(row) = {plan.lesson, QStringView(plan.key)};
    }
    return keys;
}
inline constexpr auto lessonKeys = keysOfLessons();

// The first word for each is the one that the game writes.
inline constexpr auto boolKeys = std::to_array<Key<bool>>({{true, u"true"},
                                                           {false, u"false"},
                                                           {true, u"yes"},
                                                           {false, u"no"},
                                                           {true, u"on"},
                                                           {false, u"off"},
                                                           {true, u"1"},
                                                           {false, u"0"}});

// People type these too, so letter case and stray spaces do not matter.
inline bool isSameWord(QStringView typed, QStringView word)
{
    return typed.trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

template <typename Value, size_t count>
std::optional<Value> valueOf(const std::array<Key<Value>, count> &keys, QStringView typed)
{
    for (const Key<Value> &key : keys) {
        if (isSameWord(typed, key.word))
            return key.value;
    }
    return std::nullopt;
}

// In a game's record, the computer's id is the word for its level.
inline std::optional<Opponent> levelFromId(QStringView id)
{
    const std::optional<Opponent> opponent = valueOf(opponentKeys, id);
    return opponent == Opponent::Human ? std::nullopt : opponent;
}

template <typename Value, size_t count>
QString keyFor(const std::array<Key<Value>, count> &keys, Value value)
{
    for (const Key<Value> &key : keys) {
        if (key.value == value)
            return key.word.toString();
    }
    Q_UNREACHABLE();
}

template <typename Value, size_t count>
QStringList wordsOf(const std::array<Key<Value>, count> &keys)
{
    QStringList words;
    for (const Key<Value> &key : keys)
        words << key.word.toString();
    return words;
}
