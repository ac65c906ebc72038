#pragma once

#include <QByteArray>
#include <QSize>

class QWidget;

// The measure of everything in the window is the em: the size of its letters, in pixels. That is
// the desktop's own size, except in a window so large or so small that another suits it better.
struct WindowMetrics
{
    int em = 12;
    bool isWide = false; // the panel is beside the board, not above and below it
};

WindowMetrics metricsFor(QSize window, int desktopEm);
QSize smallestWindow(int desktopEm);

// Where the window is on the screen.
class WindowGeometry
{
public:
    explicit WindowGeometry(QWidget &window)
        : m_window(window)
    {
    }

    QByteArray save();
    // Puts the window back there, but always wholly on a screen that exists. With nothing saved,
    // the window gets the size that suits the font and the screen.
    void restore(const QByteArray &saved);
    void toggleFullScreen();

private:
    QWidget &m_window;
    Qt::WindowStates
        m_stateBeforeFullScreen; // what full screen covers; a window manager may forget it
};
