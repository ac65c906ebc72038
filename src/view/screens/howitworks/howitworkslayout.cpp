#include "view/screens/howitworks/howitworkslayout.h"

#include "view/style/painting.h"
#include "view/widgets/messagearea.h"

#include <QStyle>

HowItWorksLayout::HowItWorksLayout(const QWidget &screen, const ScreenLayout &layout,
                                   const MessageArea &messageArea)
    : m_screen(screen)
    , m_messageArea(messageArea)
{
    if (layout.isWide())
        arrangeWide(layout);
    else
        arrangeTall(layout);
}

void HowItWorksLayout::arrangeTall(const ScreenLayout &layout)
{
    QRect area = layout.middle;
    const int wanted = std::clamp(area.height() / 3, ems(&m_screen, 11), ems(&m_screen, 22));
    const int length = std::min(wanted, area.width() * 45 / 100);
    splitIntoBoardAndMessages(takeTop(area, heightBesideBoard(area.width(), length), layout.gap()),
                              length);
    diagrams = area;
    code = area;
}

// The board and the code take the larger side, and the diagrams go above the buttons. In a low
// window, the board goes there instead, and the code and the diagrams take turns.
void HowItWorksLayout::arrangeWide(const ScreenLayout &layout)
{
    const int gap = ems(&m_screen, 0.5);
    const int right = layout.mirrored(layout.square).right();
    const int left = std::max(gap, right - ems(&m_screen, 40));
    QRect largerSide = layout.mirrored({QPoint(left, gap), QPoint(right, m_screen.height() - gap)});

    const bool isLowWindow = layout.middle.height() < ems(&m_screen, 17);
    if (isLowWindow) {
        splitIntoBoardAndMessages(layout.middle, layout.middle.height());
        code = largerSide;
        diagrams = largerSide;
        return;
    }
    const int boardLength = largerSide.height() * 2 / 5;
    const int topHeight = heightBesideBoard(largerSide.width(), boardLength);
    const QRect top = takeTop(largerSide, topHeight, gap);
    splitIntoBoardAndMessages(top, boardLength);
    code = largerSide; // what is left below the board
    diagrams = layout.middle;
}

int HowItWorksLayout::heightBesideBoard(int width, int boardLength) const
{
    return std::max(boardLength,
                    m_messageArea.minimumHeightFor(width - boardLength - ems(&m_screen, 1)));
}

void HowItWorksLayout::splitIntoBoardAndMessages(const QRect &area, int maxBoardLength)
{
    const Qt::LayoutDirection direction = m_screen.layoutDirection();
    const int length = std::min(maxBoardLength, area.width() * 45 / 100);
    const int rest = area.width() - length - ems(&m_screen, 0.6);
    board =
        QStyle::alignedRect(direction, Qt::AlignLeft | Qt::AlignVCenter, {length, length}, area);
    messages = QStyle::alignedRect(direction, Qt::AlignRight, {rest, area.height()}, area);
}

// To save scrolling, the font shrinks as far as the desktop's own size. To fit the width, it
// shrinks further.
int HowItWorksLayout::diagramFontSize() const
{
    const int fitting = std::max(diagrams.height() / 38, ems(m_screen.window(), 1));
    return std::min({fitting, ems(&m_screen, 1), diagrams.width() / 26});
}
