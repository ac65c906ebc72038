#pragma once

#include "model/players/roster.h"
#include "model/storage/clearing.h"

// Reads from the records what anyone has done in the course. The Course does the writing.
class ProgressReader : public QObject
{
    Q_OBJECT

public:
    ProgressReader(const Storage &storage, const Roster &roster);

    // Their first pass of that lesson, if they have passed it.
    std::optional<Pass> passOf(const Person &person, Lesson lesson) const;
    bool hasPassed(const Person &person, Lesson lesson) const;
    int rungsPassedBy(const Person &person) const;
    int practicePassedBy(const Person &person) const;
    const CourseProgress &progressOf(const Person &person) const;
    // There can be several, from two computers or after two players are merged.
    QList<LessonProgress> lessonProgressOf(const Person &person, Lesson lesson) const;
    QList<TaskResult> taskResultsOf(const Person &person) const;
    // Where they made a losing move against the computer, and have not found a better move since.
    const Shapes &mistakesOf(const Person &person) const;

signals:
    void changed();
    // Emitted whichever window reset the course.
    void startedOver(const Person &person);

private:
    void onStorageChanged(const SaveData &change);
    void clearCache();
    bool countsFor(const Record &record, const Id &player, const Person &person) const;
    CourseProgress gatherProgress(const Person &person) const;
    std::optional<Mark> markAgainstComputer(const FinishedGame &game, const Person &person) const;
    Shapes gatherMistakes(const Person &person) const;

    const Storage &m_storage;
    const Roster &m_roster;
    ClearedRecords m_cleared;
    QMultiHash<Id, Id> m_passesOfPlayer;
    // Cached until the records change.
    mutable std::map<Person, CourseProgress> m_progress;
    mutable std::map<Person, Shapes> m_mistakes;
};
