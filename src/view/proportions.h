#pragma once

#include <QSize>

// The measure of everything in the window is the em: the size of its letters, in pixels. That is
// the desktop's own size, except in a window so large or so small that another suits it better.
struct Proportions
{
    int em = 12;
    bool isWide = false; // the panel is beside the board, not above and below it
};

// What a wide window needs beside the board, margins included.
inline constexpr int emsBesideBoard = 27;

Proportions proportionsOf(QSize window, int desktopEm);
QSize smallestWindow(int desktopEm);
// For a first start, on a screen with that much room.
QSize firstWindow(QSize room, int desktopEm);
