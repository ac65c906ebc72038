#pragma once

#include <QThreadPool>
#include <QVariantMap>

// The View menu's choices and the window's place, in an INI file. Nothing that a player would
// miss belongs here: on a full disk QSettings can leave its file empty.
class Preferences
{
public:
    explicit Preferences(const QString &path);

    // The file may be damaged, so callers check what they get.
    QVariant value(const QString &key) const { return m_values.value(key); }
    void setValue(const QString &key, const QVariant &value);

private:
    QString m_path;
    QVariantMap m_values;
    QThreadPool m_writer; // so that a click never waits for the disk; it is drained when destroyed
};
