#pragma once

#include "model/storage/preferences.h"
#include "model/storage/smallfile.h"
#include "model/storage/writer.h"

#include <QTimer>

// Holds the preferences, and keeps them in their file.
class Settings : public QObject
{
    Q_OBJECT

public:
    // A language given here holds for this run only.
    Settings(const QString &path, Writer &writer, const QString &language = {});
    ~Settings() override;

    const Preferences &preferences() const { return m_preferences; }

    template <typename Value>
    void set(Value Preferences::*preference, const Value &value)
    {
        m_preferences.*preference = value;
        m_wanted.*preference = value;
        save();
        emit changed();
    }

signals:
    void changed();
    // After the file is first read, and after each try at writing it, with whatever was wrong.
    void tried(const std::optional<Damage> &damage, const std::optional<Failure> &failure);

private:
    void save();
    std::optional<Failure> write(const Preferences &wanted);
    void tell(const std::optional<Damage> &damage, const std::optional<Failure> &failure);

    const SmallFile m_file;
    Writer &m_writer;
    QTimer m_nextTry;
    Preferences m_preferences;
    Preferences m_wanted;  // in the file: the same, but for a language that is only for this run
    Preferences m_written; // belongs to the writer's thread
};
