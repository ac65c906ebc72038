#include "model/storage/savefile.h"

#include "model/storage/saveformat.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>

SaveFile::SaveFile(QString path)
    : m_path(std::move(path))
{
}

SaveFile::Report SaveFile::read() const
{
    const auto failure = [this](Trouble::Kind kind) { return Report{{}, {{kind, m_path}}}; };
    const QFileInfo info(m_path);
    if (!info.exists() && !info.isSymLink()) // a link may lead to a drive that is not there today
        return {};

    QFile file(m_path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return failure(Trouble::Unreadable);
    const QByteArray bytes = file.read(std::min(file.size(), largestFile + 1));
    if (file.error() != QFile::NoError)
        return failure(Trouble::Unreadable);

    const auto parsed = fromJson(bytes);
    if (const auto *error = std::get_if<FormatError>(&parsed))
        return failure(*error == FormatError::TooNew ? Trouble::TooNew : Trouble::Damaged);
    return {std::get<SaveData>(parsed), {}};
}

SaveFile::Report SaveFile::update(const std::vector<Change> &changes,
                                  const SaveData &fallback) const
{
    const QString folder = QFileInfo(m_path).path();
    const auto failure = [&folder](Trouble::Kind kind) { return Report{{}, {{kind, folder}}}; };
    if (!QDir().mkpath(folder))
        return failure(Trouble::ReadOnly);

    // A process killed at the wrong instant leaves a lock with no owner's name, which only age can
    // show to be stale. A live owner is safe at any age: the system will not let its lock go.
    QLockFile lock(m_path + QStringLiteral(".lock"));
    lock.setStaleLockTime(1000);
    if (!lock.tryLock(4000)) {
        if (lock.error() == QLockFile::UnknownError)
            return failure(Trouble::WriteFailed);
        return failure(lock.error() == QLockFile::PermissionError ? Trouble::ReadOnly
                                                                  : Trouble::Locked);
    }

    Report report = read();
    if (!report.troubles.empty()) {
        if (report.troubles.front().kind != Trouble::Damaged)
            return report;
        const std::optional<QString> newPath = setAside();
        if (!newPath)
            return failure(Trouble::ReadOnly);
        report.troubles.front().path = *newPath;
    }

    report.data = report.data.value_or(fallback);
    for (const Change &change : changes)
        change(*report.data);
    if (!write(*report.data)) {
        const bool isReadOnly = QFile::exists(m_path) && !QFileInfo(m_path).isWritable();
        report.data.reset();
        report.troubles.push_back({isReadOnly ? Trouble::ReadOnly : Trouble::WriteFailed, folder});
    }
    return report;
}

// QSaveFile writes a second file and then renames it, so a kill leaves the old state or the new.
bool SaveFile::write(const SaveData &data) const
{
    const QByteArray bytes = toJson(data);
    QSaveFile file(m_path);
    // In Qt 6.4, commit() overlooks a failed flush, and on a full disk would leave an empty file.
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
           && file.commit();
}

std::optional<QString> SaveFile::setAside() const
{
    for (int number = 1;; ++number) {
        const QString newPath = m_path + QStringLiteral(".damaged-%1").arg(number);
        if (!QFile::exists(newPath))
            return QFile::rename(m_path, newPath) ? std::optional(newPath) : std::nullopt;
    }
}
