#pragma once

#include "core/numbering.h"
#include "model/storage/inifile.h"
#include "model/storage/keys.h"

#include <QObject>
#include <QTimer>
#include <QUrl>

enum class Theme { System, Light, Dark };
inline constexpr auto themeKeys = std::to_array<Key<Theme>>(
    {{Theme::System, u"system"}, {Theme::Light, u"light"}, {Theme::Dark, u"dark"}});

// The View menu's choices, the window's place, and the folder of its file dialogs.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 maxFileSize = 65'536;

    // One line of the file. Call it for its value, as in settings.theme().
    template <typename Value>
    struct Preference
    {
        Preference(Settings *owner, QStringView word, Value usually)
            : settings(owner)
            , key(word.toString())
            , usual(std::move(usually))
        {
            settings->read(key, chosen);
        }

        Value operator()() const { return chosen.value_or(usual); }
        void set(const Value &value)
        {
            chosen = value;
            settings->write(key, value);
            settings->save();
        }

        Settings *settings;
        QString key;
        Value usual; // until the player chooses
        std::optional<Value> chosen;
    };

    // One that is on or off. It gets an item in the View menu, named after its key: actionSound.
    struct Switch : Preference<bool>
    {
        Switch(Settings *owner, QStringView word, bool usually, const char *text);
        const char *menuText;
    };

    // A language given here holds for this run only.
    explicit Settings(const QString &path, const QString &languageOfRun = {});

    const QList<Switch *> &switches() const { return m_switches; }
    Numbering numbering() const { return isKeypadOrder() ? Numbering::Keypad : Numbering::Reading; }
    // For a desktop that asks for less motion. A choice of the player's own still comes first.
    void setAnimatedByDefault(bool isAnimatedByDefault);

    // Leaves out a fault that has been told of the other file, since one cause is told once.
    QStringList warnings(const std::optional<FileError> &told) const;
    void clearResolvedErrors() { m_contentErrors.clear(); }

signals:
    void changed();

private:
    // A pair of these for each type of preference.
    void read(const QString &key, std::optional<bool> &value);
    void write(const QString &key, bool value);
    void read(const QString &key, std::optional<Theme> &value);
    void write(const QString &key, Theme value);
    void read(const QString &key, std::optional<QString> &code);
    void write(const QString &key, const QString &code);
    void read(const QString &key, std::optional<QByteArray> &bytes);
    void write(const QString &key, const QByteArray &bytes);
    void read(const QString &key, std::optional<QUrl> &url);
    void write(const QString &key, const QUrl &url);

    void reportIfInvalid(const QString &key, const QStringList &choices);
    void save();

    IniFile m_file;
    QList<FileError> m_contentErrors;
    QList<Switch *> m_switches;
    QTimer m_nextTry;

public: // last, because each reads its value as it is made
    Switch showsNumbers{this, u"numbers", true, QT_TR_NOOP("Cell &Numbers")};
    Switch isKeypadOrder{this, u"keypad", false, QT_TR_NOOP("&Keypad Order (7 at Top Left)")};
    Switch showsOutlook{this, u"outlook", false, QT_TR_NOOP("&Where Each Move Leads")};
    Switch isAnimated{this, u"animation", true, QT_TR_NOOP("&Animation")};
    Switch hasSound{this, u"sound", true, QT_TR_NOOP("&Sound")};
    Preference<Theme> theme{this, u"theme", Theme::System};
    Preference<QString> language{this, u"language", {}}; // empty for the desktop's
    Preference<QByteArray> geometry{this, u"geometry", {}};
    Preference<QUrl> folder{this, u"folder", {}}; // in which a file was last chosen
};
