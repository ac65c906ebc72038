#pragma once

#include "model/storage/writer.h"

enum class Theme { System, Light, Dark };

// The View menu's choices, and the window's place.
struct Preferences
{
    bool showsNumbers = true;
    bool isKeypadOrder = false;
    bool isAnimated = true;
    bool showsOutlook = false;
    Theme theme = Theme::System;
    QString language; // empty for the desktop's
    QByteArray geometry;

    bool operator==(const Preferences &) const = default;
};

// Holds the preferences, and keeps them in their file.
class Settings : public QObject
{
    Q_OBJECT

public:
    // A language given here holds for this run only.
    Settings(const QString &path, Writer &writer, const QString &language = {});

    const Preferences &preferences() const { return m_preferences; }

    template <typename Value>
    void set(Value Preferences::*preference, const Value &value)
    {
        m_preferences.*preference = value;
        m_stored.*preference = value;
        save();
        emit changed();
    }

signals:
    void changed();

private:
    void save();

    QString m_path;
    Writer &m_writer;
    Preferences m_stored;
    Preferences m_preferences;
};
