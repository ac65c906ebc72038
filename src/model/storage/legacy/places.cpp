#include "model/storage/legacy/places.h"

#include "model/storage/merge.h"

#include <QCryptographicHash>

namespace {

void addTaskResults(const Id &player, qint64 revision, TaskResult::Kind kind, const Shapes &tasks,
                    SaveData &data)
{
    for (const Shape &task : tasks) {
        TaskResult result = TaskResult::about(player, kind, task);
        result.revision = revision;
        mergeRecord(data.taskResults, result);
    }
}

} // namespace

Id idFrom(const QStringList &facts)
{
    const QString text = facts.join(u'\n').normalized(QString::NormalizationForm_C).toCaseFolded();
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex()).first(13);
}

void addOldProgress(const Id &player, qint64 revision, const CourseProgress &progress,
                    SaveData &data)
{
    std::map<Lesson, Round> rounds = progress.rounds;
    if (progress.lastLesson)
        rounds.try_emplace(*progress.lastLesson);
    if (progress.finalTest != FinalTestRecord())
        rounds.try_emplace(Lesson::FinalTest);
    for (const auto &[lesson, round] : rounds) {
        LessonProgress record{{}, player, lesson, round};
        if (lesson == Lesson::FinalTest)
            record.test = progress.finalTest;
        record.id = idFrom({QString::fromUtf8(lineOf(record))});
        record.revision =
            lesson == progress.lastLesson ? revision : revision - 1; // it is the newest
        mergeRecord(data.lessonProgress, record);
    }
    addTaskResults(player, revision, TaskResult::Solved, progress.solved, data);
    addTaskResults(player, revision, TaskResult::Missed, progress.missed, data);
    addTaskResults(player, revision, TaskResult::TrapPassed, progress.traps, data);
    addTaskResults(player, revision, TaskResult::Mistake, progress.mistakes, data);
}

void readOldProgress(const JsonPart &json, const Record &place, SaveData &data)
{
    json.expect({u"id", u"kind", u"rev", u"lesson", u"rounds", u"solved", u"missed", u"mistakes",
                 u"traps", u"test"});
    CourseProgress progress;
    progress.lastLesson = json[u"lesson"].choice(lessonKeys);
    progress.solved = json[u"solved"].shapes();
    progress.missed = json[u"missed"].shapes();
    progress.mistakes = json[u"mistakes"].shapes();
    progress.traps = json[u"traps"].shapes();
    progress.finalTest = json[u"test"].finalTest();
    const JsonPart rounds = json[u"rounds"];
    rounds.expect(lessonKeys);
    for (const auto &[lesson, key] : lessonKeys) {
        if (!rounds[key].isMissing())
            progress.rounds[lesson] = rounds[key].round();
    }
    addOldProgress(place.id, std::max<qint64>(place.revision, 1), progress, data);
}
