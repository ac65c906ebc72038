#include "view/style/appearance.h"

#include "view/style/platformtraits.h"
#include "view/style/theme.h"
#include "view/text/language.h"

#include <QApplication>
#include <QIcon>

namespace {

void useIcon()
{
    if (!platformTraits().setsWindowIcon)
        return;
    QIcon icon(QStringLiteral(":/icons/32.png"));
    icon.addFile(QStringLiteral(":/icons/128.png"));
    QApplication::setWindowIcon(icon);
}

} // namespace

Appearance::Appearance(const Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
{
    connect(&settings, &Settings::changed, this, &Appearance::onSettingsChanged);
    connect(&m_desktop, &Desktop::changed, this, &Appearance::onDesktopChanged);
    useIcon();
    addControlStyle();
    onSettingsChanged();
}

void Appearance::onSettingsChanged()
{
    if (m_theme != m_settings.theme()) {
        m_theme = m_settings.theme();
        useTheme(m_settings.theme(), m_desktop);
    }
    if (m_language != m_settings.language()) {
        m_language = m_settings.language();
        applyLanguage();
    }
}

void Appearance::onDesktopChanged()
{
    emit motionPreferenceChanged(m_desktop.prefersMotion());
    useTheme(m_settings.theme(), m_desktop);
}

void Appearance::applyLanguage()
{
    const QString code = resolveLanguage(m_settings.language());
    useFontFor(code);
    if (hasFontFor(code)) {
        useLanguage(code);
        return;
    }
    useLanguage(QStringLiteral("en"));
    // Never translated, since it is only ever shown in English.
    const QString why = QStringLiteral("No font for %1 is installed, so the game is in English. "
                                       "Install one, and start the game again.")
                            .arg(englishNameOf(code));
    // Queued, since the signal may not be connected yet.
    QMetaObject::invokeMethod(
        this, [this, why] { emit fellBackToEnglish(why); }, Qt::QueuedConnection);
}
