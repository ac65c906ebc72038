#include "view/appearance.h"

#include "view/style/theme.h"
#include "view/text/language.h"

Appearance::Appearance(const Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_applied(settings.preferences())
{
    connect(&settings, &Settings::changed, this, &Appearance::applyChanges);
    connect(&m_desktop, &Desktop::changed, this, &Appearance::applyTheme);
    useIcon();
    applyTheme();
    applyLanguage();
}

void Appearance::applyChanges()
{
    const Preferences before = std::exchange(m_applied, m_settings.preferences());
    if (m_applied.theme != before.theme)
        applyTheme();
    if (m_applied.language != before.language)
        applyLanguage();
}

void Appearance::applyTheme()
{
    useTheme(m_applied.theme, m_desktop);
}

void Appearance::applyLanguage()
{
    const QString code = languageOrDesktops(m_applied.language);
    if (hasFontFor(code))
        return useLanguage(code);
    useLanguage(QStringLiteral("en"));
    // Never translated, since it is only ever shown in English.
    const QString why = QStringLiteral("No font for %1 is installed, so the game is in English. "
                                       "Install one, and start the game again.")
                            .arg(englishNameOf(code));
    // Later, when somebody is listening.
    QMetaObject::invokeMethod(
        this, [this, why] { emit fellBackToEnglish(why); }, Qt::QueuedConnection);
}
