#pragma once

#include "model/storage/atomicfile.h"

#include <QMap>
#include <QString>

#include <optional>

// A small file of "key=value" lines, which a person may have edited.
//
// QSettings cannot be trusted to write it: on a full disk it empties the file, it waits half a
// minute for a leftover lock, and it drops the person's comments. So each line is changed here, in
// place. The lines are read here too, because QSettings would silently ignore "Theme: dark".
class IniFile
{
public:
    // Reads the file.
    IniFile(const QString &path, qint64 sizeLimit);

    const QString &path() const { return m_file.path(); }
    // Why the file could not be read or saved, the last time that it was tried.
    const std::optional<FileError> &error() const { return m_error; }

    // Both return an empty value if the key is missing.
    QString text(const QString &key) const { return m_values.value(key); }
    QByteArray bytes(const QString &key) const;

    void setText(const QString &key, const QString &text);
    void setBytes(const QString &key, const QByteArray &bytes);
    // Writes the values that have been set since it last succeeded.
    void save();

private:
    QStringList readLines();

    AtomicFile m_file;
    std::optional<FileError> m_error;
    QMap<QString, QString> m_values;
    QMap<QString, QString> m_unsaved;
};
