#include "view/style/desktop.h"

#ifdef Q_OS_LINUX

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>

// GNOME, KDE and most others tell it through the settings portal.
namespace Portal {
constexpr QLatin1StringView service("org.freedesktop.portal.Desktop");
constexpr QLatin1StringView path("/org/freedesktop/portal/desktop");
constexpr QLatin1StringView settings("org.freedesktop.portal.Settings");
constexpr QLatin1StringView appearance("org.freedesktop.appearance");
} // namespace Portal

Desktop::Desktop(QObject *parent)
    : QObject(parent)
{
    QDBusMessage question = QDBusMessage::createMethodCall(
        Portal::service, Portal::path, Portal::settings, QStringLiteral("ReadAll"));
    question << QStringList{Portal::appearance};
    // Nothing waits for the answer, which as a rule is there before the window is painted.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(question, this, SLOT(takeSettings(QDBusMessage)));
    // With a sender named, Qt would stop to ask who that is.
    bus.connect({}, Portal::path, Portal::settings, QStringLiteral("SettingChanged"), this,
                SLOT(takeChange(QDBusMessage)));
}

void Desktop::takeSettings(const QDBusMessage &reply)
{
    m_appearance = qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().value(0))
                       .value(Portal::appearance);
    if (theme() != Theme::System || wantsHighContrast())
        emit changed();
}

void Desktop::takeChange(const QDBusMessage &signal)
{
    const QVariantList parts = signal.arguments(); // the group, the key and the value
    if (parts.size() != 3 || parts[0].toString() != Portal::appearance)
        return;
    m_appearance.insert(parts[1].toString(), parts[2].value<QDBusVariant>().variant());
    emit changed();
}

Theme Desktop::theme() const
{
    const int scheme = m_appearance.value(QStringLiteral("color-scheme")).toInt();
    if (scheme == 1)
        return Theme::Dark;
    return scheme == 2 ? Theme::Light : Theme::System;
}

bool Desktop::wantsHighContrast() const
{
    return m_appearance.value(QStringLiteral("contrast")).toInt() == 1;
}

#else

#include <QGuiApplication>
#include <QStyleHints>

Desktop::Desktop(QObject *parent)
    : QObject(parent)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Queued, because Qt changes its palette only after it has sent this.
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Desktop::changed, Qt::QueuedConnection);
#endif
}

Theme Desktop::theme() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        return Theme::Dark;
#endif
    return Theme::System;
}

// Here, high contrast comes in the palette itself.
bool Desktop::wantsHighContrast() const
{
    return false;
}

#endif
