#pragma once

#include "core/board.h"

#include <QPen>

class QPalette;

// The ratio of WCAG 2: from 1 for equal colours to 21 for black on white.
double contrast(const QColor &a, const QColor &b);
bool isDark(const QColor &color);
QColor mix(const QColor &from, const QColor &to, double amount);
// These darken or lighten a colour just enough to be seen (3:1) or read (4.5:1).
QColor visibleOn(const QColor &background, const QColor &color);
QColor readableOn(const QColor &background, const QColor &color);

// The game's colours, worked out from whatever palette the desktop has.
struct Colors
{
    explicit Colors(const QPalette &palette);
    QColor of(Mark mark) const { return mark == Mark::X ? x : o; }
    // For letters and marks on a ground of strong colour.
    QColor inkOn(const QColor &ground) const;
    // That much of the way from a ground to the text's colour; all of it, if the contrast is high.
    QColor faintOn(const QColor &ground, double strength) const;
    // Around tiles and buttons. It draws nothing unless the contrast is high.
    QPen outline(qreal width) const;

    QColor window;
    QColor text;
    QColor tile;
    QColor x;
    QColor o;
    QColor good;
    QColor bad;
    bool isHighContrast;
};
