#include "model/storage/settings.h"

#include "model/storage/keys.h"

#include <QSettings>

namespace {

constexpr auto switchKeys = std::to_array<Key<bool Preferences::*>>({
    {&Preferences::showsNumbers, u"numbers"},
    {&Preferences::isKeypadOrder, u"keypad"},
    {&Preferences::isAnimated, u"animation"},
    {&Preferences::showsOutlook, u"outlook"},
});
constexpr auto truthKeys = std::to_array<Key<bool>>({{true, u"true"}, {false, u"false"}});
constexpr auto themeKeys = std::to_array<Key<Theme>>(
    {{Theme::System, u"system"}, {Theme::Light, u"light"}, {Theme::Dark, u"dark"}});

} // namespace

Settings::Settings(const QString &path, Writer &writer, const QString &language)
    : m_path(path)
    , m_writer(writer)
{
    const QSettings file(path, QSettings::IniFormat);
    for (const auto &[isOn, key] : switchKeys)
        m_stored.*isOn = valueOf(truthKeys, file.value(key).toString()).value_or(m_stored.*isOn);
    m_stored.theme = valueOf(themeKeys, file.value("theme").toString()).value_or(Theme::System);
    m_stored.language = file.value("language").toString();
    m_stored.geometry = file.value("geometry").toByteArray();

    m_preferences = m_stored;
    if (!language.isEmpty())
        m_preferences.language = language;
}

void Settings::save()
{
    m_writer.start([path = m_path, stored = m_stored] {
        QSettings file(path, QSettings::IniFormat);
        for (const auto &[isOn, key] : switchKeys)
            file.setValue(key, stored.*isOn);
        file.setValue("theme", wordOf(themeKeys, stored.theme));
        file.setValue("language", stored.language);
        file.setValue("geometry", stored.geometry);
    });
}
