#pragma once

#include "view/screens/context.h"

// Copy and Paste, for the screen that is on top.
class Clipboard
{
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    static void copy(const Context &context);
    static void paste(const Context &context);
};
