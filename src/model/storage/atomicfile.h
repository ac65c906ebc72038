#pragma once

#include <QCoreApplication>

#include <optional>

class QLockFile;

// One error in a file. Its sentence is translated only when it is shown.
struct FileError
{
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    QByteArray sentence;      // marked with QT_TRANSLATE_NOOP("FileError", ...)
    QString subject = {};     // %1: the path to blame, or a part such as "scores.easy.wins"
    QString value = {};       // %2
    QStringList choices = {}; // %3

    QString toText() const;
    bool operator==(const FileError &) const = default;
};

// What the player should know about a file.
struct FileErrors
{
    Q_DECLARE_TR_FUNCTIONS(FileErrors)

public:
    QList<FileError> contentErrors = {};       // parts that had to be left out
    QString copyPath = {};                     // of the damaged file, if a copy was made
    std::optional<FileError> accessError = {}; // why it cannot be read or written
    bool isUnreadable = false;

    QString contentErrorsText() const;
};

// A regular file with a limit on its size, read and written whole.
class AtomicFile
{
public:
    static constexpr int retryDelayMs = 5000; // after a write has failed

    AtomicFile(QString path, qint64 limit);

    const QString &path() const { return m_path; }
    bool isTooBig() const;
    // If it returns nullopt and sets no error, the file does not exist yet.
    std::optional<QByteArray> read(std::optional<FileError> &error) const;
    // Whatever happens, the file holds either the old bytes or the new. A link stays a link.
    std::optional<FileError> write(const QByteArray &bytes) const;
    // Takes a lock that lies beside the file, waiting up to three seconds for it.
    std::optional<FileError> acquireLock(QLockFile &lock) const;
    // Keeps a copy as "save.json.LABEL-1", or the next free number. Returns its path.
    QString keepCopy(const std::optional<QByteArray> &bytes, const QString &label,
                     std::optional<FileError> &error) const;

private:
    std::optional<FileError> makeFolder() const;

    QString m_path;
    qint64 m_limit;
};

// Decodes UTF-8, or whichever encoding the byte-order mark specifies.
QString decoded(const QByteArray &bytes);
