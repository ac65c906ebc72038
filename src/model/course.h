#pragma once

#include "model/storage/storage.h"

// The learner's way through the lessons and the final test: what is asked next, and when a lesson
// is passed. It keeps nothing itself, so that leaving or quitting cannot lose the learner's place.
class Course
{
public:
    enum Standing { New, Begun, Passed };
    enum Stage { AtRule, AtTask, AtRoundEnd, AtFinish };
    enum Advice { GoOn, PlayOn, ReadRuleAgain };
    static constexpr int roundLength = 5;
    static constexpr int streakToPass = 5;

    Course(Storage &storage, Random &random);

    LessonRecord record(Lesson lesson) const;
    Standing standing(Lesson lesson) const;
    // From 0 to 1.
    double shareDone(Lesson lesson) const;
    Stage stage(Lesson lesson) const;
    // Where Continue leads.
    Lesson suggestedLesson() const;
    static Lesson lessonAfter(Lesson lesson);
    // At the end of a round.
    Advice advice(Lesson lesson) const;
    int trapsLeft() const;
    // Whether the learner made a losing move there against the computer, and has yet to mend it.
    bool isOwnMistake(const Cells &task) const;
    int ownMistakeCount(Lesson lesson) const;

    // Makes it the learner's place.
    void open(Lesson lesson);
    void startRound(Lesson lesson);
    void leaveRound(Lesson lesson);
    // The next two are about the task in hand. One that is missed comes back later.
    void markMissed(Lesson lesson);
    void finishTask(Lesson lesson);
    void startAgain();

private:
    void creditEarlierLessons();
    std::vector<Task> shuffled(Lesson lesson);
    Cells turned(const Cells &moves);
    void dealTraps();

    Storage &m_storage;
    Random &m_random;
};
