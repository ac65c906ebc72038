#pragma once

#include <QCoreApplication>

#include <optional>

class QLockFile;

// One thing that is wrong with a file. Whoever finds it chooses the sentence, which is translated
// only when it is shown.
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
    QList<FileError> contentErrors = {}; // parts that had to be left out
    QString copyPath = {};               // of the faulty file, unless that has been left as it is
    std::optional<FileError> accessError = {}; // why it cannot be read or written
    bool isUnreadable = false;

    QString contentErrorsText() const;
};

// A regular file with a limit on its size, read and written whole.
class AtomicFile
{
public:
    static constexpr int msUntilNextTry = 5000; // after a write has failed

    AtomicFile(QString path, qint64 limit);

    const QString &path() const { return m_path; }
    bool isTooBig() const;
    // With neither bytes nor a fault, there is no file yet.
    std::optional<QByteArray> read(std::optional<FileError> &error) const;
    // Whatever happens, the file holds either the old bytes or the new. A link stays a link.
    std::optional<FileError> write(const QByteArray &bytes) const;
    // Takes a lock that lies beside the file, waiting up to three seconds for it.
    std::optional<FileError> take(QLockFile &lock) const;
    // Sets the file aside as "save.json.LABEL-1", or the next number that is free. Returns that
    // path.
    QString keepCopy(const std::optional<QByteArray> &bytes, const QString &label,
                     std::optional<FileError> &error) const;

private:
    std::optional<FileError> makeFolder() const;

    QString m_path;
    qint64 m_limit;
};

// As any editor may have saved it: in UTF-8, or in whatever its byte-order mark says.
QString decoded(const QByteArray &bytes);
