#pragma once

#include "view/input/extrafingers.h"
#include "view/input/fingerscrolling.h"
#include "view/input/keyfilter.h"
#include "view/input/pressfilter.h"

// The four filters that see each key, click and touch in the program before any widget does.
// input.cpp has their order, and the reason for it.
class Input
{
public:
    Input(QMainWindow *window, const QList<QAction *> &actions);

    KeyFilter keys;
    PressFilter presses;
    ExtraFingers extraFingers;
    FingerScrolling scrolling;
};
