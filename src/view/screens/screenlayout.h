#pragma once

#include <QRect>

class ButtonRow;
class QWidget;

// What a wide window needs beside the board, margins included.
inline constexpr int emsBesideBoard = 27;
// The size of a compact screen's header, messages and buttons, as a share of the usual one.
inline constexpr qreal compactScale = 0.73;

// The areas that all screens have in common. A QLayout would move the board whenever a text
// changed.
//
//     tall:  header        wide:  +--------+  header
//            scoreboard           | square |  scoreboard
//            middle               |        |  middle
//            buttons              +--------+  buttons
class ScreenLayout
{
public:
    ScreenLayout(const QWidget &screen, bool isWide, bool hasScoreboard,
                 const ButtonRow &buttonRow);

    bool isWide() const { return m_isWide; }
    // A size in pixels, from lowEms in the shortest window to usualEms in a normal one.
    int scaled(qreal lowEms, qreal usualEms) const;
    int gap() const { return scaled(0.1, 0.4); }
    int buttonHeight() const { return scaledForControls(2.1, 3.5); }
    // Swaps left and right if the language is written from right to left.
    QRect mirrored(const QRect &area) const;

    QRect header;
    QRect scoreboard;
    QRect middle;
    QRect buttons;
    QRect square;

private:
    int scaledForControls(qreal lowEms, qreal usualEms) const;
    QRect tallColumn() const;
    QRect splitWideWindow();

    const QWidget &m_screen;
    const ButtonRow &m_buttonRow;
    bool m_isWide;
};

// Each cuts a strip and a gap off the area, and returns the strip.
QRect takeTop(QRect &area, int height, int gap);
QRect takeBottom(QRect &area, int height, int gap);
