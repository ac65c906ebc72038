#include "model/storage/wholefile.h"

#include "model/words.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

QString Fault::inWords() const
{
    const QString text = tr(sentence.constData());
    const QString blamed = QDir::toNativeSeparators(subject);
    if (sentence.contains("%3"))
        return text.arg(blamed, value, Words::list(choices));
    if (sentence.contains("%2"))
        return text.arg(blamed, value);
    return sentence.contains("%1") ? text.arg(blamed) : text;
}

// A file can have any number of faults. The first few are told, and the rest by their sections.
QString FileFaults::contentInWords() const
{
    constexpr int told = 2;
    QStringList sentences;
    QStringList sections;
    for (Fault fault : inContent) {
        const QString section = Words::excerpt(fault.subject.section(u'.', 0, 0));
        fault.subject = Words::excerpt(fault.subject, 60);
        fault.value = Words::excerpt(fault.value);
        if (sentences.size() < told)
            sentences << fault.inWords();
        else if (!sections.contains(section))
            sections << section;
    }
    if (!sections.isEmpty())
        sentences << tr("More is wrong in: %1.").arg(Words::list(sections));
    return Words::paragraph(sentences);
}

namespace {

constexpr auto tooBig = QT_TRANSLATE_NOOP("Fault", "This file is over the size limit: %1");
constexpr auto brokenLink = QT_TRANSLATE_NOOP("Fault", "This link leads nowhere: %1");
constexpr auto readOnlyFolder = QT_TRANSLATE_NOOP("Fault", "It may not write in the folder %1");
constexpr auto diskFull = QT_TRANSLATE_NOOP("Fault", "The disk may be full at %1");
constexpr auto stuckLock =
    QT_TRANSLATE_NOOP("Fault", "It cannot replace this lock file, so please delete it: %1");

} // namespace

WholeFile::WholeFile(QString path, qint64 limit)
    : m_path(std::move(path))
    , m_limit(limit)
{
}

bool WholeFile::isTooBig() const
{
    const QFileInfo info(m_path);
    return info.isFile() && info.size() > m_limit;
}

std::optional<QByteArray> WholeFile::read(std::optional<Fault> &fault) const
{
    const auto fail = [&](const char *sentence) {
        fault = Fault{sentence, m_path};
        return std::nullopt;
    };
    const QFileInfo info(m_path);
    if (!info.exists()) // a link may lead to a drive that is not there today
        return info.isSymLink() ? fail(brokenLink) : std::nullopt;
    if (!info.isFile()) // opening a pipe would wait for ever
        return fail(
            QT_TRANSLATE_NOOP("Fault", "This is not a regular file, so it cannot be read: %1"));
    if (isTooBig())
        return fail(tooBig);

    QFile file(m_path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(file.size()) : QByteArray();
    if (file.error() != QFile::NoError)
        return fail(QT_TRANSLATE_NOOP("Fault", "This file cannot be read: %1"));
    return bytes;
}

std::optional<Fault> WholeFile::makeFolder() const
{
    QString folder = QFileInfo(m_path).absolutePath();
    if (QDir().mkpath(folder))
        return std::nullopt;
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isSymLink()
           && folder != QFileInfo(folder).path())
        folder = QFileInfo(folder).path();
    const QFileInfo obstacle(folder);
    if (!obstacle.exists())
        return Fault{brokenLink, folder};
    if (!obstacle.isDir())
        return Fault{QT_TRANSLATE_NOOP("Fault", "This should be a folder, but is not: %1"), folder};
    return Fault{obstacle.isWritable() ? diskFull : readOnlyFolder, folder};
}

std::optional<Fault> WholeFile::write(const QByteArray &bytes) const
{
    if (bytes.size() > m_limit)
        return Fault{tooBig, m_path};
    if (std::optional<Fault> fault = makeFolder())
        return fault;

    // QSaveFile follows a link, writes a second file beside the real one, and then renames it.
    const QFileInfo info(m_path);
    const QFileInfo real(info.isSymLink() && info.exists() ? info.canonicalFilePath() : m_path);
    QSaveFile file(m_path);
    // Windows cannot replace a file while it is being read, by another window or a backup tool.
    for (int tries = 0; tries < 10 && file.open(QIODevice::WriteOnly); ++tries) {
        // In Qt 6.4, commit() overlooks a failed flush, and would leave an empty file.
        if (file.write(bytes) != bytes.size() || !file.flush())
            return Fault{diskFull, real.path()};
        if (file.commit())
            return std::nullopt;
        QThread::msleep(50);
    }
    if (real.exists() && !real.isWritable())
        return Fault{QT_TRANSLATE_NOOP("Fault", "This file is read-only: %1"), real.filePath()};
    if (!QFileInfo(real.path()).isWritable())
        return Fault{readOnlyFolder, real.path()};
    return Fault{QT_TRANSLATE_NOOP("Fault", "The system says “%2” about %1"), real.filePath(),
                 file.errorString()};
}

std::optional<Fault> WholeFile::take(QLockFile &lock) const
{
    if (std::optional<Fault> fault = makeFolder())
        return fault;
    // Qt reads a lock that it finds, and would wait for ever on a pipe.
    QLockFile clearingLock(lock.fileName() + QStringLiteral(".rmlock"));
    for (const QString &name : {lock.fileName(), clearingLock.fileName()}) {
        if (const QFileInfo found(name); found.exists() && !found.isFile())
            return Fault{stuckLock, name};
    }

    // A process killed at the wrong instant leaves a lock with no owner's name, which only age can
    // show to be stale. A live owner is safe at any age: the system will not let its lock go.
    lock.setStaleLockTime(1000);
    if (lock.tryLock(0))
        return std::nullopt;
    const QString folder = QFileInfo(lock.fileName()).path();
    if (lock.error() == QLockFile::PermissionError || !QFileInfo(folder).isWritable())
        return Fault{readOnlyFolder, folder};
    // Qt clears a stale lock under a second one. Left by a kill, that would hold for half a minute.
    if (lock.tryLock(3000) || (clearingLock.removeStaleLockFile() && lock.tryLock(0)))
        return std::nullopt;
    if (lock.error() != QLockFile::LockFailedError)
        return Fault{diskFull, folder};
    const bool isRemovable = QFileInfo(lock.fileName()).isWritable();
    return Fault{isRemovable ? QT_TRANSLATE_NOOP("Fault", "Another window is holding %1")
                             : stuckLock,
                 lock.fileName()};
}

QString WholeFile::keepCopy(const std::optional<QByteArray> &bytes, const QString &label,
                            std::optional<Fault> &fault) const
{
    // A file too big to read is renamed instead; if the path is a link, then the file behind it.
    const QFileInfo info(m_path);
    const QString original = !bytes && info.isSymLink() ? info.canonicalFilePath() : m_path;
    for (int number = 1;; ++number) {
        const WholeFile copy(original + QStringLiteral(".%1-%2").arg(label).arg(number), m_limit);
        std::optional<Fault> obstacle;
        const std::optional<QByteArray> there = copy.read(obstacle);
        const bool isFree = !there && !obstacle;
        const bool isSame = bytes && there == bytes; // from a write that failed later on
        if (!isFree && !isSame)
            continue;
        if (bytes && isFree)
            fault = copy.write(*bytes);
        else if (!bytes && !QFile::rename(original, copy.path()))
            fault = Fault{readOnlyFolder, QFileInfo(original).path()};
        return fault ? QString() : copy.path();
    }
}

QString decoded(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll();
}
