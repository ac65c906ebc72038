#pragma once

#include "model/players/seats.h"

// The way through the lessons of the learner, who is the person on the left: what is asked next,
// and when a lesson is passed. It keeps nothing itself, so quitting cannot lose the learner's
// place.
class Course
{
public:
    Course(Storage &storage, Roster &roster, const Seats &seats, Random &random);

    Person learner() const { return m_seats.personAt(Seat::Left); }
    const Progress &progress() const;
    Round round(Lesson lesson) const;
    int roundLength(Lesson lesson) const;
    // Tasks of the round in hand, or traps of the final test.
    int left(Lesson lesson) const;
    bool hasBegun() const { return !progress().rounds.empty(); }
    bool hasBegunTheLadder() const;
    bool isPassed(Lesson lesson) const { return isPassedBy(learner(), lesson); }
    bool isPassedBy(const Person &person, Lesson lesson) const;
    // The player's id under which that was earned.
    std::optional<Id> earnerOf(const Person &person, Lesson lesson) const;
    // Where Continue leads.
    Lesson suggestedLesson() const;
    // The first lesson of practice that is still to do, if there is one.
    std::optional<Lesson> nextPractice() const;

    // Makes it the learner's place. Returns whether a round is under way there.
    bool open(Lesson lesson);
    void startRound(Lesson lesson);
    // About the task in hand. One that was missed comes again at the end of the round.
    void markMissed(Lesson lesson);
    void finishTask(Lesson lesson);
    void noteMistake(const Board &before);

    void keepFinalTest(const FinalTestRecord &record, bool isNowPassed);
    // The medal stays. If the test is being taken again already, that goes on.
    void takeFinalTestAgain();
    // Returns the change that would undo it.
    SaveData startOver(const Person &person);

private:
    const Place *latestPlace() const;
    // A pass is stored with the place that earned it, so that no kill can part the two.
    void keep(const Progress &progress, std::optional<Lesson> passed = std::nullopt);
    const Shapes &poolOf(Lesson lesson) const;
    std::vector<Shape> tasksInOrderOfNeed(Lesson lesson) const;

    Storage &m_storage;
    Roster &m_roster;
    const Seats &m_seats;
    Random &m_random;
};
