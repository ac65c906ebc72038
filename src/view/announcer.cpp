#include "view/announcer.h"

#include <QAccessibleWidget>

namespace {

QAccessibleInterface *notificationFor(const QString &, QObject *object)
{
    auto *announcer = qobject_cast<Announcer *>(object);
    return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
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
    setAccessibleName(text);
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
    emit announced(text);
}
