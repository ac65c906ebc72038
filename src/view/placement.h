#pragma once

#include <QByteArray>

class QWidget;

// Puts a window back where saveGeometry() found it, but always wholly on a screen that is there.
void restorePlacement(QWidget &window, const QByteArray &geometry);
