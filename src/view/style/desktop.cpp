#include "view/style/desktop.h"

#ifdef Q_OS_LINUX
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#else
#include <QGuiApplication>
#include <QStyleHints>
#endif

bool Desktop::prefersHighContrast() const
{
    return m_preferences.value(QStringLiteral("contrast")).toInt() == 1;
}

bool Desktop::prefersMotion() const
{
    return m_preferences.value(QStringLiteral("reduced-motion")).toInt() != 1;
}

#ifdef Q_OS_LINUX

// GNOME, KDE and most others publish their preferences through the settings portal.
namespace Portal {
constexpr QLatin1StringView service("org.freedesktop.portal.Desktop");
constexpr QLatin1StringView path("/org/freedesktop/portal/desktop");
constexpr QLatin1StringView settings("org.freedesktop.portal.Settings");
constexpr QLatin1StringView appearance("org.freedesktop.appearance");
constexpr int prefersDark = 1;
constexpr int prefersLight = 2;
} // namespace Portal

Desktop::Desktop()
{
    QDBusMessage request = QDBusMessage::createMethodCall(
        Portal::service, Portal::path, Portal::settings, QStringLiteral("ReadAll"));
    request << QStringList{Portal::appearance};
    // Asynchronous. The reply usually arrives before the window is painted.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(request, this, SLOT(onSettingsRead(QDBusMessage)));
    // Given a service name, Qt would block to look up its owner.
    bus.connect({}, Portal::path, Portal::settings, QStringLiteral("SettingChanged"), this,
                SLOT(onSettingChanged(QDBusMessage)));
}

bool Desktop::prefersDarkTheme(bool isPaletteDark) const
{
    const int scheme = m_preferences.value(QStringLiteral("color-scheme")).toInt();
    if (scheme == Portal::prefersDark)
        return true;
    if (scheme == Portal::prefersLight)
        return false;
    return isPaletteDark;
}

void Desktop::onSettingsRead(const QDBusMessage &reply)
{
    const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().value(0));
    m_preferences = groups.value(Portal::appearance);
    if (!m_preferences.isEmpty())
        emit changed();
}

void Desktop::onSettingChanged(const QDBusMessage &signal)
{
    const QVariantList parts = signal.arguments(); // the group, the key and the value
    if (parts.size() != 3 || parts[0].toString() != Portal::appearance)
        return;
    m_preferences.insert(parts[1].toString(), parts[2].value<QDBusVariant>().variant());
    emit changed();
}

#else

Desktop::Desktop()
{
    // Queued, because Qt changes its palette only after it has sent this.
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Desktop::changed, Qt::QueuedConnection);
}

bool Desktop::prefersDarkTheme(bool isPaletteDark) const
{
    return isPaletteDark || QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
}

#endif
