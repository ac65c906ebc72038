#pragma once

#include <QByteArray>
#include <QSize>

class QWidget;

// All sizes in the window are in ems. An em is the font size in pixels: the desktop's, unless the
// window is so large or small that another fits better.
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
    Qt::WindowStates m_stateBeforeFullScreen; // a window manager may forget it
};
