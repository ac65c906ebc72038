#include "view/screens/course/autoadvance.h"

#include "model/storage/settings.h"

#include <QAccessible>

constexpr int delayMs = 1300;
constexpr int lateKeyMs = 700;

AutoAdvance::AutoAdvance(const Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
{
    m_timer.setSingleShot(true);
    m_lateKeyTimer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_lateKeyTimer.start(lateKeyMs);
        emit due();
    });
}

void AutoAdvance::start()
{
    if (m_settings.isAnimated() && !QAccessible::isActive())
        m_timer.start(delayMs);
}

bool AutoAdvance::isTooLate(int key) const
{
    const bool isNextKey = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    return isNextKey && m_lateKeyTimer.isActive();
}
