#pragma once

#include "model/course/progressreader.h"
#include "model/players/seats.h"

// The way through the lessons of the learner, who is the person on the left: what is asked next,
// and when a lesson is passed. Each answer is saved at once, so quitting cannot lose the
// learner's place. Only looking at a lesson saves nothing.
class Course : public QObject
{
    Q_OBJECT

public:
    enum Interruption { LearnerLeft, StartedOver };

    Course(Storage &storage, Roster &roster, const ProgressReader &progressReader,
           const Seats &seats, Random &random);

    Person learner() const { return m_seats.personAt(Seat::Left); }
    const CourseProgress &progress() const { return m_progressReader.progressOf(learner()); }
    const Shapes &mistakes() const { return m_progressReader.mistakesOf(learner()); }
    // The saved round, which is empty if none is under way.
    Round round(Lesson lesson) const;
    int roundLength(Lesson lesson) const;
    // Tasks of the round in hand, or traps of the final test.
    int left(Lesson lesson) const;
    bool hasBegun() const { return !progress().rounds.empty(); }
    bool hasBegunTheLadder() const;
    bool isPassed(Lesson lesson) const { return m_progressReader.hasPassed(learner(), lesson); }
    // Where Continue leads.
    Lesson suggestedLesson() const;
    // The first lesson of practice that is still to do, if there is one.
    std::optional<Lesson> nextPractice() const;

    Round newRound(Lesson lesson);
    // Each is about the round's first task, and returns the round that it has saved. A task that
    // was missed comes again at the end.
    Round markMissed(Lesson lesson, Round round);
    Round finishTask(Lesson lesson, Round round);

    QList<LessonProgress> lessonProgressOf(Lesson lesson) const
    {
        return m_progressReader.lessonProgressOf(learner(), lesson);
    }
    // The test takes the place of the runs that it was continued from.
    void saveFinalTest(const FinalTestRecord &test, bool isPassed,
                       const QList<LessonProgress> &continued);
    // The medal stays. If the test is being taken again already, that goes on.
    void takeFinalTestAgain();
    Change prepareStartOver(const Person &person);

signals:
    // Any lesson, test or medal that is open is no longer the learner's, and must close.
    void interrupted(Course::Interruption why);

private:
    // Each of these adds to a change, so that no kill can part a pass from the run that earned it.
    void addLessonProgress(SaveData &change, LessonProgress record,
                           const QList<LessonProgress> &replaced);
    void addPass(SaveData &change, Lesson lesson);
    void addTaskResult(SaveData &change, TaskResult::Kind kind, const Shape &task);
    void removeMissesOf(const Shape &task, SaveData &change) const;
    Id ownerId() { return m_roster.ownerIdFor(m_seats.at(Seat::Left)); }

    const Shapes &poolOf(Lesson lesson) const;
    std::vector<Shape> tasksInOrderOfNeed(Lesson lesson) const;

    Storage &m_storage;
    Roster &m_roster;
    const ProgressReader &m_progressReader;
    const Seats &m_seats;
    Random &m_random;
    // The ids of this window's records end in these, so that no two windows overwrite each other's.
    Id m_windowId = newId();
    Id m_idSuffix = m_windowId;
};
