#include "view/widgets/screenreader.h"

#include "model/textutils.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QLabel>
#include <QLibraryInfo>
#include <QVersionNumber>

namespace {

QAccessibleInterface *notificationFor(const QString &, QObject *object)
{
    if (!qobject_cast<ScreenReader *>(object->parent()) || !object->isWidgetType())
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

// Changing screens sends many accessibility events, and Orca drops speech that comes with them.
int speechDelay()
{
    return QAccessible::isActive() ? 150 : 0;
}

} // namespace

ScreenReader::ScreenReader(QWidget *window)
    : QWidget(window)
{
    QAccessible::installFactory(notificationFor);
    setFixedSize(0, 0);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ScreenReader::speak);
    window->installEventFilter(this);
}

bool ScreenReader::announcesNameChanges()
{
#ifdef Q_OS_LINUX
    return QLibraryInfo::version() >= QVersionNumber(6, 8); // the .deb may run on a newer Qt
#else
    return false; // on Windows, Qt passes on the new name of a combo box alone
#endif
}

void ScreenReader::say(const QString &sentence)
{
    if (sentence.isEmpty())
        return;
    m_sentences << sentence;
    m_timer.start(speechDelay());
}

void ScreenReader::sayFirst(const QString &sentence)
{
    m_sentences.prepend(sentence);
    if (!m_timer.isActive())
        m_timer.start(speechDelay());
}

void ScreenReader::setWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings) {
        if (!m_currentWarnings.contains(warning)) {
            m_warnings << warning;
            say(warning);
        }
    }
    m_currentWarnings = warnings;
}

// A key interrupts only speech that has begun, so cancel what is still queued.
bool ScreenReader::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) { // unlike KeyPress, sent for shortcuts too
        m_sentences = m_warnings;
        while (!children().isEmpty())
            delete children().constFirst();
    }
    return QWidget::eventFilter(watched, event);
}

void ScreenReader::speak()
{
    const QString text = TextUtils::paragraph(m_sentences);
    m_sentences.clear();
    m_warnings.clear();
    if (text.isEmpty()) // it was cancelled, or more was expected but did not come
        return;
    announce(text);
    emit announced(text);
}

#ifdef Q_OS_LINUX
// Every Orca reads out a notification when it is shown, and puts its label in braille. Qt's own
// announcements reach only Orca 46 and later.
void ScreenReader::announce(const QString &text)
{
    // Each text needs an object of its own, because clients remember an object's name. The last
    // few stay, since a client asks for the name a little later.
    if (children().size() >= 8)
        delete children().constFirst();
    auto *notification = new QWidget(this);
    auto *label = new QLabel(notification);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    notification->show();
}
#else
// VoiceOver cuts off older speech for this. NVDA queues it, and stops only at the next key.
void ScreenReader::announce(const QString &text)
{
    QAccessibleAnnouncementEvent event(this, text);
    event.setPoliteness(QAccessible::AnnouncementPoliteness::Assertive);
    QAccessible::updateAccessibility(&event);
}
#endif
