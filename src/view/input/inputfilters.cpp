#include "view/input/inputfilters.h"

#include <QApplication>
#include <QMainWindow>

InputFilters::InputFilters(QMainWindow *window, ScreenStack &screens,
                           const QList<QAction *> &actions)
    : keys(window, screens, actions)
    , clicks(window)
    , multiTouch(window)
{
    // An event goes through them in this order, until one consumes it.
    const QList<QObject *> filters{
        &scrolling,  // a swipe must not get as far as being a click
        &multiTouch, // consumes nothing, but must see a release before ClickFilter resends it
        &clicks,     // consumes a double click's second press, and watches every key
        &keys,       // consumes keys, so it comes after clicks, which must see them all
    };
    // Qt calls the last installed filter first.
    for (qsizetype index = filters.size() - 1; index >= 0; --index)
        qApp->installEventFilter(filters[index]);
}
