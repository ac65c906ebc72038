#include "view/screens/screenstack.h"

ScreenStack::~ScreenStack()
{
    qDeleteAll(m_modes);
}

void ScreenStack::open(Screen *mode)
{
    for (qsizetype index = 0; index < m_modes.size(); ++index) {
        const bool isSameKind = m_modes[index]->metaObject() == mode->metaObject();
        if (isSameKind)
            keepOnly(index);
    }
    m_modes.append(mode);
    showTop();
}

void ScreenStack::goBack()
{
    keepOnly(m_modes.size() - 1);
    showTop();
}

void ScreenStack::goBackToGame()
{
    keepOnly(1);
    showTop();
}

void ScreenStack::replaceTop(Screen *mode)
{
    keepOnly(m_modes.size() - 1);
    open(mode);
}

void ScreenStack::closeLearnersOwn()
{
    const QList<Screen *> before = m_modes;
    for (Screen *mode : before) {
        if (mode->isLearnersOwn())
            close(mode);
    }
    if (m_inSight != &top())
        showTop();
}

void ScreenStack::close(Screen *mode)
{
    m_modes.removeOne(mode);
    mode->end();
    mode->deleteLater(); // one of its own buttons may be in the middle of a click
}

void ScreenStack::keepOnly(qsizetype count)
{
    while (m_modes.size() > count)
        close(m_modes.constLast());
}

void ScreenStack::showTop()
{
    if (m_inSight)
        m_inSight->setActive(false);
    m_inSight = &top();
    m_inSight->setActive(true);
    emit topChanged();
    m_inSight->begin();
}
