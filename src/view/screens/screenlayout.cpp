#include "view/screens/screenlayout.h"

#include "view/style/painting.h"
#include "view/widgets/buttonrow.h"

#include <QStyle>

namespace {

QRect centredIn(const QRect &area, QSize size)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size.boundedTo(area.size()), area);
}

} // namespace

QRect takeTop(QRect &area, int height, int gap)
{
    const QRect strip(area.topLeft(), QSize(area.width(), height));
    area.setTop(area.top() + height + gap);
    return strip;
}

QRect takeBottom(QRect &area, int height, int gap)
{
    const QRect strip(area.left(), area.bottom() + 1 - height, area.width(), height);
    area.setBottom(area.bottom() - height - gap);
    return strip;
}

ScreenLayout::ScreenLayout(const QWidget &screen, bool isWide, bool hasScoreboard,
                           const ButtonRow &buttonRow)
    : m_screen(screen)
    , m_buttonRow(buttonRow)
    , m_isWide(isWide)
{
    middle = isWide ? splitWideWindow() : tallColumn();
    const int rowGap = scaled(0.1, 0.3);
    header =
        takeTop(middle, hasScoreboard ? scaled(2.15, 5.3) : scaledForControls(2.2, 3.2), rowGap);
    if (hasScoreboard)
        scoreboard = takeTop(middle, scaled(2.6, 5.6), 0);

    // Buttons have their own margin, so widen the row by that much.
    const int space = ems(&screen, 0.2);
    buttons = takeBottom(middle, buttonRow.heightFor(buttonHeight()), rowGap);
    buttons += QMargins(space, 0, space, 0);
}

// A short window loses spacing before the board shrinks.
int ScreenLayout::scaled(qreal lowEms, qreal usualEms) const
{
    const qreal lowest = m_isWide ? 16 : 34;
    const qreal usual = m_isWide ? 28 : 56;
    const qreal heightInEms = qreal(m_screen.height()) / ems(&m_screen, 1);
    const qreal share = std::clamp((heightInEms - lowest) / (usual - lowest), 0.0, 1.0);
    return ems(&m_screen, lowEms + (usualEms - lowEms) * share);
}

// The header and the buttons follow their own font, which is smaller if they are compact.
int ScreenLayout::scaledForControls(qreal lowEms, qreal usualEms) const
{
    return scaled(lowEms, usualEms) * ems(&m_buttonRow, 1) / ems(&m_screen, 1);
}

QRect ScreenLayout::mirrored(const QRect &area) const
{
    return QStyle::visualRect(m_screen.layoutDirection(), m_screen.rect(), area);
}

QRect ScreenLayout::tallColumn() const
{
    const int margin = ems(&m_screen, 1);
    const QRect inside = m_screen.rect() - QMargins(margin, gap(), margin, 0);
    return centredIn(inside, QSize(ems(&m_screen, 48), m_screen.height()));
}

// Sets the square, and returns the column beside it.
QRect ScreenLayout::splitWideWindow()
{
    const auto em = [this](qreal count) { return ems(&m_screen, count); };
    const int width = m_screen.width();
    const int height = m_screen.height();
    const int margin = em(0.5);
    const int length = std::min(height - 2 * margin, width - em(emsBesideBoard));
    const int between = std::clamp((width - length) / 20 - margin, em(0.8), em(2.5));
    const int columnWidth = std::min(width - length - between - 3 * margin, em(32));
    const int columnHeight = std::clamp(length, em(24), em(36));
    const int left = (width - length - between - columnWidth) / 2;

    square = mirrored(centredIn({left, 0, length, height}, {length, length}));
    const QRect columnArea(left + length + between, margin, columnWidth, height - 2 * margin);
    return mirrored(centredIn(columnArea, {columnWidth, columnHeight}));
}
