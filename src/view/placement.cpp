#include "view/placement.h"

#include "view/proportions.h"
#include "view/style/letters.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

void restorePlacement(QWidget &window, const QByteArray &geometry)
{
    const QMargins frame(8, 32, 8, 8);
    const QSize firstRoom = window.screen()->availableSize().shrunkBy(frame);
    window.resize(firstWindow(firstRoom, ems(&window, 1)));
    const bool isRestored = window.restoreGeometry(geometry);
    if (window.isMaximized() || window.isFullScreen())
        return;

    // Qt 6.4 leaves a window as it is if it is too big, or if just a corner of it is in sight.
    const QScreen *screen = QGuiApplication::screenAt(window.geometry().center());
    const QRect room = (screen ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    if (room.contains(window.geometry()))
        return;
    const QRect inside = room - frame;
    window.resize(window.size().boundedTo(inside.size()));
    if (isRestored) {
        QRect place = window.geometry();
        place.moveCenter(inside.center());
        window.setGeometry(place);
    }
}
