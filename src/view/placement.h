#pragma once

#include <QByteArray>

class QWidget;

// Puts a window back where saveGeometry() found it, but always wholly on a screen that is there.
// With no geometry to go by, the window gets the size that suits the font and the screen.
void restorePlacement(QWidget &window, const QByteArray &geometry);
