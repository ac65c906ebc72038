#pragma once

#include "model/course/progressreader.h"
#include "model/players/seats.h"

// Leads the learner (the left player) through the lessons: what is asked next, and when a lesson is
// passed. Each answer is saved at once, so quitting loses no progress. Just opening a lesson saves
// nothing.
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
    // How many tasks remain in the current round, or traps in the final test.
    int tasksLeft(Lesson lesson) const;
    bool hasBegun() const { return !progress().rounds.empty(); }
    bool hasBegunTheLadder() const;
    bool isPassed(Lesson lesson) const { return m_progressReader.hasPassed(learner(), lesson); }
    // The lesson that the Continue button opens.
    Lesson suggestedLesson() const;
    // The first practice lesson that is still to do, if any.
    std::optional<Lesson> nextPractice() const;

    Round newRound(Lesson lesson);
    // Both act on the round's first task, and return the saved round. A missed task is asked again
    // at the end.
    Round markMissed(Lesson lesson, Round round);
    Round finishTask(Lesson lesson, Round round);

    QList<LessonProgress> lessonProgressOf(Lesson lesson) const
    {
        return m_progressReader.lessonProgressOf(learner(), lesson);
    }
    // Replaces the progress records that the test was continued from.
    void saveFinalTest(const FinalTestRecord &test, bool isPassed,
                       const QList<LessonProgress> &continued);
    // Keeps the medal. Does nothing if a retake is already in progress.
    void takeFinalTestAgain();
    Change prepareStartOver(const Person &person);

signals:
    // Any lesson, test or medal that is open is no longer the learner's, and must close.
    void interrupted(Course::Interruption why);

private:
    // These add to one change, so that a crash cannot save a pass without its progress.
    void addLessonProgress(SaveData &change, LessonProgress record,
                           const QList<LessonProgress> &replaced);
    void addPass(SaveData &change, Lesson lesson);
    void addTaskResult(SaveData &change, TaskResult::Kind kind, const Shape &task);
    void removeMissesOf(const Shape &task, SaveData &change) const;
    Id ownerId() { return m_roster.ownerIdFor(m_seats.at(Seat::Left)); }

    const Shapes &taskPool(Lesson lesson) const;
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
