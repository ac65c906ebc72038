#include "view/board/lineoverlay.h"

#include "view/style/colors.h"
#include "view/style/strokes.h"

#include <QPainter>

LineOverlay::LineOverlay(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void LineOverlay::setStrokes(const std::vector<Stroke> &strokes, int cellSide)
{
    if (strokes == m_strokes && cellSide == m_cellSide)
        return;
    m_strokes = strokes;
    m_cellSide = cellSide;
    setVisible(!strokes.empty());
    update();
}

void LineOverlay::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stroke &stroke : m_strokes) {
        const QLineF centres = QLineF(stroke.line).translated(0.5, 0.5);
        QColor color = colors.of(stroke.mark);
        if (stroke.pen == Strike) {
            // Run on past the centres of the end cells, as a pen does.
            painter.setPen(roundPen(mix(color, colors.text, 0.55), m_cellSide * 0.05));
            painter.drawLine(centres.pointAt(-0.17), centres.pointAt(1.17));
        } else {
            color.setAlphaF(stroke.pen == Dots ? 0.6F : 0.3F);
            QPen pen = roundPen(color, m_cellSide * (stroke.pen == Dots ? 0.045 : 0.12));
            if (stroke.pen == Dots)
                pen.setDashPattern({0.01, 2.2});
            painter.setPen(pen);
            painter.drawLine(centres);
        }
    }
}
