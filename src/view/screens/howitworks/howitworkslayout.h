#pragma once

#include "view/screens/screenlayout.h"

class MessageArea;

// The areas of How It Works. The messages always stand beside the board.
class HowItWorksLayout
{
public:
    HowItWorksLayout(const QWidget &screen, const ScreenLayout &layout,
                     const MessageArea &messageArea);

    int diagramFontSize() const;

    QRect board;
    QRect messages;
    QRect diagrams;
    QRect code; // the same as the diagrams' area, if there is no room for both

private:
    void arrangeTall(const ScreenLayout &layout);
    void arrangeWide(const ScreenLayout &layout);
    int heightBesideBoard(int width, int boardLength) const;
    void splitIntoBoardAndMessages(const QRect &area, int maxBoardLength);

    const QWidget &m_screen;
    const MessageArea &m_messageArea;
};
