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

// The View menu's choices, the window's geometry, and the folder of its file dialogs.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 maxFileSize = 65'536;

    // One line of the file. Call it for its value, as in settings.theme().
    template <typename Value>
    struct Preference
    {
        Preference(Settings *owner, QStringView word, Value byDefault)
            : settings(owner)
            , key(word.toString())
            , defaultValue(std::move(byDefault))
        {
            settings->read(key, chosen);
        }

        Value operator()() const { return chosen.value_or(defaultValue); }
        void set(const Value &value)
        {
            chosen = value;
            settings->write(key, value);
            settings->save();
        }

        Settings *settings;
        QString key;
        Value defaultValue; // until the player chooses
        std::optional<Value> chosen;
    };

    // One that is on or off. It gets an item in the View menu, named after its key: actionSound.
    struct Switch : Preference<bool>
    {
        Switch(Settings *owner, QStringView word, bool byDefault, const char *text);
        const char *menuText;
    };

    // A language given here is not saved.
    explicit Settings(const QString &path, const QString &languageOverride = {});

    const QList<Switch *> &switches() const { return m_switches; }
    Numbering numbering() const { return isKeypadOrder() ? Numbering::Keypad : Numbering::Reading; }
    // For a desktop that asks for reduced motion. The player's own choice overrides it.
    void setAnimatedByDefault(bool isAnimatedByDefault);

    // Omits an error already reported for the save file, so that it is not shown twice.
    QStringList warnings(const std::optional<FileError> &alreadyReported) const;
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
    QTimer m_retryTimer;

public: // last, because each reads m_file as it is constructed
    Switch showsNumbers{this, u"numbers", false, QT_TR_NOOP("Cell &Numbers")};
    Switch isKeypadOrder{this, u"keypad", false, QT_TR_NOOP("&Keypad Order (7 at Top Left)")};
    Switch showsOutlook{this, u"outlook", false, QT_TR_NOOP("&Where Each Move Leads")};
    Switch hasChatter{this, u"talking", true, QT_TR_NOOP("Talking &Opponents")};
    Switch isAnimated{this, u"animation", true, QT_TR_NOOP("&Animation")};
    Switch hasSound{this, u"sound", true, QT_TR_NOOP("&Sound")};
    Preference<Theme> theme{this, u"theme", Theme::System};
    Preference<QString> language{this, u"language", {}}; // empty for the desktop's
    Preference<QByteArray> geometry{this, u"geometry", {}};
    Preference<QUrl> folder{this, u"folder", {}}; // in which a file was last chosen
};
