#include "view/modes/modestack.h"

ModeStack::~ModeStack()
{
    qDeleteAll(m_modes);
}

void ModeStack::open(Mode *mode)
{
    for (qsizetype index = 0; index < m_modes.size(); ++index) {
        const bool isSameKind = m_modes[index]->metaObject() == mode->metaObject();
        if (isSameKind)
            keepOnly(index);
    }
    m_modes.append(mode);
    showTop();
}

void ModeStack::goBack()
{
    keepOnly(m_modes.size() - 1);
    showTop();
}

void ModeStack::goBackToGame()
{
    keepOnly(1);
    showTop();
}

void ModeStack::replaceTop(Mode *mode)
{
    keepOnly(m_modes.size() - 1);
    open(mode);
}

void ModeStack::closeLearnersOwn()
{
    const QList<Mode *> before = m_modes;
    for (Mode *mode : before) {
        if (mode->isLearnersOwn())
            close(mode);
    }
    if (m_inSight != &top())
        showTop();
}

void ModeStack::close(Mode *mode)
{
    m_modes.removeOne(mode);
    mode->end();
    mode->deleteLater(); // one of its own buttons may be in the middle of a click
}

void ModeStack::keepOnly(qsizetype count)
{
    while (m_modes.size() > count)
        close(m_modes.constLast());
}

void ModeStack::showTop()
{
    if (m_inSight)
        m_inSight->setInSight(false);
    m_inSight = &top();
    m_inSight->setInSight(true);
    emit topChanged();
    m_inSight->begin();
}
