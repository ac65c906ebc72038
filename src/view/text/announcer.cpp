#include "view/text/announcer.h"

#include "view/text/prose.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QLabel>
#include <QLibraryInfo>
#include <QVersionNumber>

namespace {

QAccessibleInterface *notificationFor(const QString &, QObject *object)
{
    if (!qobject_cast<Announcer *>(object->parent()) || !object->isWidgetType())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

// A change of mode floods a screen reader with events, and Orca drops what comes in a flood.
int msToSettle()
{
    return QAccessible::isActive() ? 150 : 0;
}

} // namespace

Announcer::Announcer(QWidget *parent)
    : QWidget(parent)
{
    QAccessible::installFactory(notificationFor);
    setFixedSize(0, 0);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Announcer::speak);
    parent->installEventFilter(this);
}

bool Announcer::areRenamingsRead()
{
#ifdef Q_OS_MACOS
    return false;
#else
    return QLibraryInfo::version() >= QVersionNumber(6, 8); // the .deb may run on a newer Qt
#endif
}

void Announcer::say(const QString &sentence)
{
    if (sentence.isEmpty())
        return;
    m_sentences << sentence;
    m_timer.start(msToSettle());
}

void Announcer::sayFirst(const QString &sentence)
{
    m_sentences.prepend(sentence);
    if (!m_timer.isActive())
        m_timer.start(msToSettle());
}

void Announcer::warn(const QString &sentence)
{
    m_warnings << sentence;
    say(sentence);
}

void Announcer::expectMore()
{
    m_timer.start(1000);
}

// A key cuts off only what a screen reader has begun to say, so withdraw what it has yet to read.
bool Announcer::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) { // unlike KeyPress, sent for shortcuts too
        m_sentences = m_warnings;
        while (!children().isEmpty())
            delete children().constFirst();
    }
    return QWidget::eventFilter(watched, event);
}

void Announcer::speak()
{
    m_warnings.clear();
    const QString text = Prose::paragraph(std::exchange(m_sentences, {}));
    if (text.isEmpty()) // it was withdrawn, or more was expected but did not come
        return;
#if defined(Q_OS_LINUX)
    // Every Orca reads out a notification when it is shown, and puts its label in braille. Qt's
    // own announcements reach only Orca 46 and later.
    // Each text needs an object of its own, because clients remember an object's name. The last
    // few stay, since a client asks for the name a little later.
    if (children().size() >= 8)
        delete children().constFirst();
    auto *notification = new QWidget(this);
    auto *label = new QLabel(notification);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    notification->show();
#elif QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, text);
    event.setPoliteness(QAccessible::AnnouncementPoliteness::Assertive); // the newest wins
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, but on Windows turns a changed string value into one.
    QAccessibleValueChangeEvent event(this, text);
    QAccessible::updateAccessibility(&event);
#endif
    emit announced(text);
}
