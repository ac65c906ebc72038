#include "view/input/input.h"

#include <QApplication>
#include <QMainWindow>

Input::Input(QMainWindow *window, ScreenStack &screens, const QList<QAction *> &actions)
    : keys(window, screens, actions)
    , clicks(window)
    , multiTouch(window)
{
    // An event goes through them in this order, until one keeps it.
    const QList<QObject *> filters{
        &scrolling,  // a swipe must not get as far as being a click
        &multiTouch, // it keeps nothing, but must see a release before the next one may resend it
        &clicks,     // it keeps the second press of a double click, and notes every key
        &keys,       // it keeps keys, so it comes after the one that must see them all
    };
    // Qt asks first the filter that was installed last.
    for (qsizetype index = filters.size() - 1; index >= 0; --index)
        qApp->installEventFilter(filters[index]);
}
