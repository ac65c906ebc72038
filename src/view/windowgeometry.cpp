#include "view/windowgeometry.h"

#include "view/screens/screenlayout.h"
#include "view/style/painting.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace {

constexpr QMargins windowFrame(8, 32, 8, 8); // a guess, since the window has none yet

// The size of a tall window, in ems.
constexpr QSize tallPreferred(34, 63);
constexpr QSize tallMinimum(30, 42);
// The same for a wide one. Its minimum width depends on its height.
constexpr QSize widePreferred(60, 30);
constexpr int wideMinimumHeight = 26;

int emFor(QSize window, QSize ems)
{
    return std::min(window.width() / ems.width(), window.height() / ems.height());
}

int smallestEm(int desktopEm)
{
    return std::max(12, desktopEm * 7 / 10);
}

// The size at the first start, within the available area.
QSize initialSize(QSize area, int desktopEm)
{
    const QSize tall = (tallPreferred * std::max(desktopEm, 13)).boundedTo(area);
    return emFor(tall, tallMinimum) >= desktopEm ? tall
                                                 : (widePreferred * desktopEm).boundedTo(area);
}

// Qt 6.4 does not adjust a window that is too big, or that is almost off the screen.
void bringOntoScreen(QWidget &window, bool hasPosition)
{
    const QScreen *screen = QGuiApplication::screenAt(window.geometry().center());
    if (!screen)
        screen = QGuiApplication::primaryScreen();
    const QRect area = screen->availableGeometry();
    if (area.contains(window.geometry()))
        return;
    const QRect inside = area - windowFrame;
    window.resize(window.size().boundedTo(inside.size()));
    if (hasPosition) { // or else the window manager chooses one
        QRect rect = window.geometry();
        rect.moveCenter(inside.center());
        window.setGeometry(rect);
    }
}

} // namespace

WindowMetrics metricsFor(QSize window, int desktopEm)
{
    // The largest em that leaves the board 72% of the height, with the panel beside it.
    const int maxBesideBoard = (window.width() - window.height() * 72 / 100) / emsBesideBoard;
    const bool isWide =
        window.width() * 10 >= window.height() * 11 && maxBesideBoard >= smallestEm(desktopEm);

    const int wanted = std::max(desktopEm, emFor(window, isWide ? widePreferred : tallPreferred));
    const int maxEm = isWide ? std::min(maxBesideBoard, window.height() / wideMinimumHeight)
                             : emFor(window, tallMinimum);
    return {std::max(std::min(wanted, maxEm), smallestEm(desktopEm)), isWide};
}

// The minimum width of a tall window and the minimum height of a wide one. With a usual font, it
// fits a quarter of a small laptop's screen.
QSize smallestWindow(int desktopEm)
{
    return (QSizeF(30, 29.5) * smallestEm(desktopEm)).toSize();
}

QByteArray WindowGeometry::save()
{
    if (m_window.isFullScreen())
        m_window.overrideWindowState(m_stateBeforeFullScreen | Qt::WindowFullScreen);
    return m_window.saveGeometry();
}

void WindowGeometry::restore(const QByteArray &saved)
{
    const QSize area = m_window.screen()->availableSize().shrunkBy(windowFrame);
    m_window.resize(initialSize(area, ems(&m_window, 1)));
    const bool isRestored = m_window.restoreGeometry(saved);
    m_stateBeforeFullScreen = m_window.windowState() & Qt::WindowMaximized;
    if (!m_window.isMaximized() && !m_window.isFullScreen())
        bringOntoScreen(m_window, isRestored);
}

void WindowGeometry::toggleFullScreen()
{
    if (m_window.isFullScreen()) {
        m_window.showNormal(); // first, since a window manager may ignore the rest in full screen
        m_window.setWindowState(m_stateBeforeFullScreen);
    } else {
        m_stateBeforeFullScreen = m_window.windowState();
        m_window.showFullScreen();
    }
}
