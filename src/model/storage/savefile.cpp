#include "model/storage/savefile.h"

#include "model/storage/merge.h"
#include "model/storage/saveformat.h"

#include <QFileInfo>
#include <QLockFile>
#include <QRandomGenerator>

namespace {

std::optional<Failure> take(QLockFile &lock)
{
    // Qt reads a lock that it finds, and would wait for ever on a pipe.
    QLockFile clearingLock(lock.fileName() + QStringLiteral(".rmlock"));
    for (const QString &name : {lock.fileName(), clearingLock.fileName()}) {
        if (const QFileInfo found(name); found.exists() && !found.isFile())
            return Failure{Failure::StuckLock, name};
    }

    // A process killed at the wrong instant leaves a lock with no owner's name, which only age can
    // show to be stale. A live owner is safe at any age: the system will not let its lock go.
    lock.setStaleLockTime(1000);
    if (lock.tryLock(0))
        return std::nullopt;
    const QString folder = QFileInfo(lock.fileName()).path();
    if (lock.error() == QLockFile::PermissionError || !QFileInfo(folder).isWritable())
        return Failure{Failure::ReadOnlyFolder, folder};
    // Qt clears a stale lock under a second one. Left by a kill, that would hold for half a minute.
    if (lock.tryLock(3000) || (clearingLock.removeStaleLockFile() && lock.tryLock(0)))
        return std::nullopt;
    if (lock.error() != QLockFile::LockFailedError)
        return Failure{Failure::DiskFull, folder};
    const bool isRemovable = QFileInfo(lock.fileName()).isWritable();
    return Failure{isRemovable ? Failure::Locked : Failure::StuckLock, lock.fileName()};
}

} // namespace

SaveFile::SaveFile(const QString &path)
    : m_file(path, largestSave)
{
}

SaveFile::Report SaveFile::read() const
{
    return understand(m_file.read());
}

SaveFile::Report SaveFile::understand(const SmallFile::Contents &contents) const
{
    if (contents.failure && contents.failure->kind == Failure::TooBig)
        return {SaveData(), Damage{{{Flaw::TooBig}}, m_file.path(), {}}};
    if (!contents.bytes)
        return {.failure = contents.failure};
    Reading reading = fromJson(*contents.bytes);
    if (reading.isTooNew)
        return {.failure = Failure{Failure::TooNew, m_file.path()}};
    if (reading.flaws.isEmpty())
        return {std::move(reading.data)};
    return {reading.data, Damage{reading.flaws, m_file.path(), {}}};
}

SaveFile::Report SaveFile::update(const SaveData &base, const SaveData &mine) const
{
    QLockFile lock(m_file.path() + QStringLiteral(".lock"));
    std::optional<Failure> obstacle = m_file.makeFolder();
    if (!obstacle)
        obstacle = take(lock);

    // Even with no lock, so that damage is told.
    const SmallFile::Contents contents = m_file.read();
    Report report = understand(contents);
    if (!report.failure)
        report.failure = obstacle;
    if (!report.failure && report.damage)
        report.failure = keepCopy(contents.bytes, *report.damage);
    if (report.failure)
        return report;

    SaveData theirs = report.data.value_or(base);
    if (report.damage)
        theirs.repair = {QRandomGenerator::system()->bounded(1, 1'000'000'000), theirs.scores};
    report.data = merged(base, mine, theirs);
    report.failure = m_file.write(toJson(*report.data));
    return report;
}

std::optional<Failure> SaveFile::keepCopy(const std::optional<QByteArray> &bytes,
                                          Damage &damage) const
{
    // A file too big to read is renamed instead; if the path is a link, then the file behind it.
    const QFileInfo info(m_file.path());
    const QString original = !bytes && info.isSymLink() ? info.canonicalFilePath() : m_file.path();
    for (int number = 1;; ++number) {
        const SmallFile copy(original + QStringLiteral(".damaged-%1").arg(number), largestSave);
        const SmallFile::Contents there = copy.read();
        const bool isFree = !there.bytes && !there.failure;
        const bool isSame = bytes && there.bytes == bytes; // from a write that failed later on
        if (!isFree && !isSame)
            continue;
        if (!bytes && !QFile::rename(original, copy.path()))
            return Failure{Failure::ReadOnlyFolder, QFileInfo(original).path()};
        if (std::optional<Failure> failure = bytes && isFree ? copy.write(*bytes) : std::nullopt)
            return failure;
        damage.copyPath = copy.path();
        return std::nullopt;
    }
}
