#include "model/storage/atomicfile.h"

#include "model/textutils.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

QString FileError::toText() const
{
    const QString text = tr(sentence.constData());
    const QString nativeSubject = QDir::toNativeSeparators(subject);
    if (sentence.contains("%3"))
        return text.arg(nativeSubject, value, TextUtils::list(choices));
    if (sentence.contains("%2"))
        return text.arg(nativeSubject, value);
    return sentence.contains("%1") ? text.arg(nativeSubject) : text;
}

// Describes the first few errors in full, and lists only the sections of the rest.
QString FileErrors::contentErrorsText() const
{
    constexpr int maxDescribed = 2;
    QStringList sentences;
    QStringList sections;
    for (FileError error : contentErrors) {
        const QString section = TextUtils::excerpt(error.subject.section(u'.', 0, 0));
        error.subject = TextUtils::excerpt(error.subject, 60);
        error.value = TextUtils::excerpt(error.value);
        if (sentences.size() < maxDescribed)
            sentences << error.toText();
        else if (!sections.contains(section))
            sections << section;
    }
    if (!sections.isEmpty())
        sentences << tr("More is wrong in: %1.").arg(TextUtils::list(sections));
    return TextUtils::paragraph(sentences);
}

namespace {

constexpr auto tooBig = QT_TRANSLATE_NOOP("FileError", "This file is over the size limit: %1");
constexpr auto brokenLink = QT_TRANSLATE_NOOP("FileError", "This link leads nowhere: %1");
constexpr auto readOnlyFolder = QT_TRANSLATE_NOOP("FileError", "It may not write in the folder %1");
constexpr auto diskFull = QT_TRANSLATE_NOOP("FileError", "The disk may be full at %1");
constexpr auto stuckLock =
    QT_TRANSLATE_NOOP("FileError", "It cannot replace this lock file, so please delete it: %1");

} // namespace

AtomicFile::AtomicFile(QString path, qint64 limit)
    : m_path(std::move(path))
    , m_limit(limit)
{
}

bool AtomicFile::isTooBig() const
{
    const QFileInfo info(m_path);
    return info.isFile() && info.size() > m_limit;
}

std::optional<QByteArray> AtomicFile::read(std::optional<FileError> &error) const
{
    const auto fail = [&](const char *sentence) {
        error = FileError{sentence, m_path};
        return std::nullopt;
    };
    const QFileInfo info(m_path);
    if (!info.exists()) // a link may point to an unmounted drive
        return info.isSymLink() ? fail(brokenLink) : std::nullopt;
    if (!info.isFile()) // opening a pipe would wait for ever
        return fail(
            QT_TRANSLATE_NOOP("FileError", "This is not a regular file, so it cannot be read: %1"));
    if (isTooBig())
        return fail(tooBig);

    QFile file(m_path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(file.size()) : QByteArray();
    if (file.error() != QFile::NoError)
        return fail(QT_TRANSLATE_NOOP("FileError", "This file cannot be read: %1"));
    return bytes;
}

std::optional<FileError> AtomicFile::makeFolder() const
{
    QString folder = QFileInfo(m_path).absolutePath();
    if (QDir().mkpath(folder))
        return std::nullopt;
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isSymLink()
           && folder != QFileInfo(folder).path())
        folder = QFileInfo(folder).path();
    const QFileInfo obstacle(folder);
    if (!obstacle.exists())
        return FileError{brokenLink, folder};
    if (!obstacle.isDir())
        return FileError{QT_TRANSLATE_NOOP("FileError", "This should be a folder, but is not: %1"),
                         folder};
    return FileError{obstacle.isWritable() ? diskFull : readOnlyFolder, folder};
}

std::optional<FileError> AtomicFile::write(const QByteArray &bytes) const
{
    if (bytes.size() > m_limit)
        return FileError{tooBig, m_path};
    if (std::optional<FileError> error = makeFolder())
        return error;

    // QSaveFile follows a link, writes a second file beside the real one, and then renames it.
    const QFileInfo info(m_path);
    const QFileInfo real(info.isSymLink() && info.exists() ? info.canonicalFilePath() : m_path);
    QSaveFile file(m_path);
    // Windows cannot replace a file while it is being read, by another window or a backup tool.
    for (int tries = 0; tries < 10 && file.open(QIODevice::WriteOnly); ++tries) {
        // In Qt 6.4, commit() overlooks a failed flush, and would leave an empty file.
        if (file.write(bytes) != bytes.size() || !file.flush())
            return FileError{diskFull, real.path()};
        if (file.commit())
            return std::nullopt;
        QThread::msleep(50);
    }
    if (real.exists() && !real.isWritable())
        return FileError{QT_TRANSLATE_NOOP("FileError", "This file is read-only: %1"),
                         real.filePath()};
    if (!QFileInfo(real.path()).isWritable())
        return FileError{readOnlyFolder, real.path()};
    return FileError{QT_TRANSLATE_NOOP("FileError", "The system says “%2” about %1"),
                     real.filePath(), file.errorString()};
}

std::optional<FileError> AtomicFile::acquireLock(QLockFile &lock) const
{
    if (std::optional<FileError> error = makeFolder())
        return error;
    // Qt reads a lock that it finds, and would wait for ever on a pipe.
    QLockFile clearingLock(lock.fileName() + QStringLiteral(".rmlock"));
    for (const QString &name : {lock.fileName(), clearingLock.fileName()}) {
        if (const QFileInfo found(name); found.exists() && !found.isFile())
            return FileError{stuckLock, name};
    }

    // A process killed at the wrong instant leaves a lock with no owner, which only its age shows
    // to be stale. A running owner is safe at any age: the OS protects its lock.
    lock.setStaleLockTime(1000);
    if (lock.tryLock(0))
        return std::nullopt;
    const QString folder = QFileInfo(lock.fileName()).path();
    if (lock.error() == QLockFile::PermissionError || !QFileInfo(folder).isWritable())
        return FileError{readOnlyFolder, folder};
    // Qt takes a second lock to clear a stale one. If a crash leaves that, it blocks for 30 s.
    if (lock.tryLock(3000) || (clearingLock.removeStaleLockFile() && lock.tryLock(0)))
        return std::nullopt;
    if (lock.error() != QLockFile::LockFailedError)
        return FileError{diskFull, folder};
    const bool isRemovable = QFileInfo(lock.fileName()).isWritable();
    return FileError{isRemovable ? QT_TRANSLATE_NOOP("FileError", "Another window is holding %1")
                                 : stuckLock,
                     lock.fileName()};
}

QString AtomicFile::keepCopy(const std::optional<QByteArray> &bytes, const QString &label,
                             std::optional<FileError> &error) const
{
    // A file too big to read is renamed instead; if the path is a link, then the file behind it.
    const QFileInfo info(m_path);
    const QString original = !bytes && info.isSymLink() ? info.canonicalFilePath() : m_path;
    for (int number = 1;; ++number) {
        const AtomicFile copy(original + QStringLiteral(".%1-%2").arg(label).arg(number), m_limit);
        std::optional<FileError> obstacle;
        const std::optional<QByteArray> existing = copy.read(obstacle);
        const bool isFree = !existing && !obstacle;
        const bool isSame = bytes && existing == bytes; // from a write that failed later on
        if (!isFree && !isSame)
            continue;
        if (bytes && isFree)
            error = copy.write(*bytes);
        else if (!bytes && !QFile::rename(original, copy.path()))
            error = FileError{readOnlyFolder, QFileInfo(original).path()};
        return error ? QString() : copy.path();
    }
}

QString decoded(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll();
}
