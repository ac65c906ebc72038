#pragma once

#include "view/input/clickfilter.h"
#include "view/input/keyfilter.h"
#include "view/input/multitouchfilter.h"
#include "view/input/touchscrollfilter.h"

// The four filters that see each key, click and touch in the program before any widget does.
// inputfilters.cpp has their order, and the reason for it.
class InputFilters
{
public:
    InputFilters(QMainWindow *window, ScreenStack &screens, const QList<QAction *> &actions);

    KeyFilter keys;
    ClickFilter clicks;
    MultiTouchFilter multiTouch;
    TouchScrollFilter scrolling;
};
