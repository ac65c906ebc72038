#include "view/widgets/stepkey.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

StepKey::StepKey(Qt::Key key, QWidget *owner, std::function<void()> step)
    : QObject(owner)
    , m_key(key)
    , m_owner(owner)
    , m_step(std::move(step))
{
    qApp->installEventFilter(this);
}

bool StepKey::eventFilter(QObject *object, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const auto *widget = qobject_cast<QWidget *>(object);
    if (press->key() != m_key || press->modifiers() & ~Qt::KeypadModifier || !widget
        || widget->window() != m_owner->window() || !m_owner->isVisible()
        || qobject_cast<QMenuBar *>(object))
        return false;
    m_step();
    return true;
}
