#include "view/text/announcer.h"

#include <QAccessibleWidget>

namespace {

QAccessibleInterface *notificationFor(const QString &, QObject *object)
{
    if (!qobject_cast<Announcer *>(object->parent()) || !object->isWidgetType())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

} // namespace

Announcer::Announcer(QWidget *parent)
    : QWidget(parent)
{
    QAccessible::installFactory(notificationFor);
    setFixedSize(0, 0);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Announcer::speak);
}

void Announcer::say(const QString &sentence)
{
    m_sentences << sentence;
    m_timer.start(0);
}

void Announcer::expectMore()
{
    m_timer.start(1000);
}

void Announcer::speak()
{
    const QString text = std::exchange(m_sentences, {}).join(u' ');
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, text);
#elif defined(Q_OS_WIN)
    // Older Qt has no announcements, but turns a changed string value into a UIA notification.
    QAccessibleValueChangeEvent event(this, text);
#else
    // On Linux, a notification's name is read out when it is shown. Qt drops an Alert event.
    // Each text needs an object of its own, because clients remember an object's name. The last
    // few stay, since a client asks for the name a little later.
    if (children().size() >= 8)
        delete children().constFirst();
    auto *notification = new QWidget(this);
    notification->setAccessibleName(text);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
    emit announced(text);
}
