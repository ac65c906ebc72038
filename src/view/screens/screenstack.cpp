#include "view/screens/screenstack.h"

ScreenStack::~ScreenStack()
{
    qDeleteAll(m_screens);
}

Position ScreenStack::topPosition() const
{
    return topBoardScreen() ? topBoardScreen()->game().position() : Position();
}

void ScreenStack::recordHelpUsed() const
{
    if (BoardScreen *screen = topBoardScreen())
        screen->recordHelpUsed();
}

void ScreenStack::open(Screen *screen)
{
    for (qsizetype index = 0; index < m_screens.size(); ++index) {
        const bool isSameClass = m_screens[index]->metaObject() == screen->metaObject();
        if (isSameClass)
            keepOnly(index);
    }
    m_screens.append(screen);
    connect(screen, &Screen::changed, this, &ScreenStack::topStateChanged);
    showTop();
}

void ScreenStack::replaceTop(Screen *screen)
{
    keepOnly(m_screens.size() - 1);
    open(screen);
}

void ScreenStack::goBack()
{
    keepOnly(m_screens.size() - 1);
    showTop();
    if (isAtGame())
        emit returnedToGame();
}

void ScreenStack::goBackToGame()
{
    closeAllButGame();
    emit returnedToGame();
}

void ScreenStack::closeAllButGame()
{
    if (isAtGame())
        return;
    keepOnly(1);
    showTop();
}

bool ScreenStack::closeLearnersScreens()
{
    const QList<Screen *> before = m_screens;
    for (Screen *screen : before) {
        if (screen->belongsToLearner())
            closeScreen(screen);
    }
    if (m_active == &top())
        return false;
    showTop();
    return true;
}

void ScreenStack::closeScreen(Screen *screen)
{
    m_screens.removeOne(screen);
    screen->aboutToClose();
    screen->deleteLater(); // one of its own buttons may be in the middle of a click
}

void ScreenStack::keepOnly(qsizetype count)
{
    while (m_screens.size() > count)
        closeScreen(m_screens.constLast());
}

// A covered screen is taken out of the window, so that each object name is there only once.
void ScreenStack::showTop()
{
    Screen *before = std::exchange(m_active, &top());
    if (before) {
        const QSignalBlocker blocker(before); // it is no longer the top screen
        if (QWidget *focused = window()->focusWidget())
            focused->clearFocus(); // or it would move through the controls as they are hidden
        before->setActive(false);
        before->setParent(nullptr);
    }

    m_active->setParent(this);
    m_active->lower(); // beneath the board and the other shared widgets
    m_active->setGeometry(rect());
    m_active->setActive(true);
    m_active->show();
    emit topChanged();
    m_active->begin();
}

void ScreenStack::setWide(bool isWide)
{
    m_isWide = isWide;
    if (m_active)
        m_active->arrange();
}

void ScreenStack::resizeEvent(QResizeEvent *)
{
    if (m_active)
        m_active->setGeometry(rect());
}
