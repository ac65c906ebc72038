#pragma once

#include "model/course/notebook.h"
#include "model/players/seats.h"

// The way through the lessons of the learner, who is the person on the left: what is asked next,
// and when a lesson is passed. It keeps nothing itself, so quitting cannot lose the learner's
// place.
class Course
{
public:
    Course(Storage &storage, Roster &roster, const Notebook &notebook, const Seats &seats,
           Random &random);

    Person learner() const { return m_seats.personAt(Seat::Left); }
    const Progress &progress() const { return m_notebook.progressOf(learner()); }
    const Shapes &mistakes() const { return m_notebook.mistakesOf(learner()); }
    Round round(Lesson lesson) const;
    int roundLength(Lesson lesson) const;
    // Tasks of the round in hand, or traps of the final test.
    int left(Lesson lesson) const;
    bool hasBegun() const { return !progress().rounds.empty(); }
    bool hasBegunTheLadder() const;
    bool isPassed(Lesson lesson) const { return m_notebook.hasPassed(learner(), lesson); }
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

    void keepFinalTest(const FinalTestRecord &record, bool isNowPassed);
    // The medal stays. If the test is being taken again already, that goes on.
    void takeFinalTestAgain();
    // Returns the change that would undo it.
    SaveData startOver(const Person &person);

private:
    // Each of these adds to a change, so that no kill can part a pass from the run that earned it.
    enum Replacing { EveryRun, OwnRun };
    void addRun(SaveData &change, Run run, Replacing replacing = EveryRun);
    void addPass(SaveData &change, Lesson lesson);
    void addNote(SaveData &change, Note::Kind kind, const Shape &task);
    void removeNote(SaveData &change, Note::Kind kind, const Shape &task) const;
    Id earner() { return m_roster.earnersId(m_seats.at(Seat::Left)); }

    Run runOf(Lesson lesson) const;
    void keep(const Run &run);
    const Shapes &poolOf(Lesson lesson) const;
    std::vector<Shape> tasksInOrderOfNeed(Lesson lesson) const;

    Storage &m_storage;
    Roster &m_roster;
    const Notebook &m_notebook;
    const Seats &m_seats;
    Random &m_random;
    Id m_window = newId(); // ends the id of each run that this window writes
};
