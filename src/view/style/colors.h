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

inline constexpr QRgb nightBlue = 0x1e2547;
inline constexpr QRgb gold = 0xffc933;
inline constexpr QRgb darkGold = 0x946300;

// The colours around the board, worked out from whatever palette the desktop has.
struct Colors
{
    explicit Colors(const QPalette &palette);
    QColor of(Mark mark) const { return mark == Mark::X ? x : o; }
    // The background of a player's avatar.
    QColor ofName(const QString &name) const;
    // For text and marks on a strongly coloured background.
    QColor textColorOn(const QColor &background) const;
    // Blends the background towards the text colour; fully, in high contrast.
    QColor mutedOn(const QColor &background, double strength) const;
    // The card background with a hint of that colour, as for a selected item.
    QColor tinted(const QColor &color) const;
    // The pen for card borders. Qt::NoPen except in high contrast.
    QPen outline(qreal width) const;

    QColor window;
    QColor text;
    QColor card;
    // These five are readable on the window and on a card. Primary buttons also use x.
    QColor muted;
    QColor x;
    QColor o;
    QColor good;
    QColor bad;
    bool isHighContrast;
};

// The board is the same in light and dark. Only high contrast makes it follow the palette.
struct BoardColors
{
    explicit BoardColors(const QPalette &palette);
    QColor of(Mark mark) const { return mark == Mark::X ? x : o; }

    QColor background = nightBlue;           // also the text colour on a filled tile or card
    QColor band = QColor(255, 255, 255, 38); // under the line that the coach points at
    QColor shadow = 0x141934;
    QColor tile = 0x323b69;
    QColor outline = 0x6b76b3;
    QColor x = 0x6cc0ff;
    QColor o = 0xffb04d;
    QColor pale = 0xaab2dc;
    QColor number = 0xc3c9ea;
    QColor good = 0x4fd18b;
    QColor bad = 0xff9aa6;
    bool isHighContrast = false;
};
