#pragma once

#include <QAbstractItemView>
#include <QAccessible>
#include <QTimer>

// Qt tells a screen reader of a list's current item only when that changes, not when the list gets
// the focus. This waits until the list itself has been told of.
inline void announceCurrentItem(QAbstractItemView *list)
{
    QTimer::singleShot(0, list, [list] {
        if (!list->currentIndex().isValid() || !list->hasFocus())
            return;
        QAccessibleEvent event(list, QAccessible::Focus);
        event.setChild(list->currentIndex().row());
        QAccessible::updateAccessibility(&event);
    });
}
