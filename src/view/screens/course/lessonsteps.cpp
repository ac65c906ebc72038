#include "view/screens/course/lessonsteps.h"

#include "view/style/painting.h"
#include "view/text/lessontext.h"

#include <QPainter>

void LessonSteps::setState(const State &state)
{
    m_state = state;
    update();
}

QString LessonSteps::labelOf(Lesson lesson) const
{
    QString number = QString::number(m_state.lessons.indexOf(lesson) + 1);
    if (lesson == m_state.current)
        return QStringLiteral("%1  %2").arg(number, LessonText::of(lesson).name);
    return number;
}

void LessonSteps::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const qreal others = m_state.lessons.size() - 1.0;
    QPainter painter(this);
    painter.setFont(boldFont(font()));
    paintCard(painter, rect(), *this);

    const qreal margin = em * 0.8;
    const qreal diameter = std::min({em * 2.2, height() * 0.72, width() * 0.085});
    const qreal spare = width() - 2 * margin - others * diameter;
    const qreal wanted = painter.fontMetrics().horizontalAdvance(labelOf(m_state.current)) + em * 3;
    const qreal currentWidth = std::min(wanted, spare - others * em * 0.3);
    const qreal gap = (spare - currentWidth) / others;
    const qreal middle = height() / 2.0;

    qreal left = margin;
    for (const Lesson lesson : std::as_const(m_state.lessons)) {
        const qreal right = left + (lesson == m_state.current ? currentWidth : diameter);
        if (lesson != m_state.lessons.constLast()) {
            const bool isPassed = m_state.passed.contains(lesson);
            painter.setPen(QPen(isPassed ? colors.good : colors.mutedOn(colors.card, 0.2), em / 5));
            painter.drawLine(QPointF(right, middle), QPointF(right + gap, middle));
        }
        paintStep(painter, {left, middle - diameter / 2, right - left, diameter}, lesson);
        left = right + gap;
    }
}

void LessonSteps::paintStep(QPainter &painter, const QRectF &area, Lesson lesson) const
{
    const Colors colors(palette());
    const bool isCurrent = lesson == m_state.current;
    const bool isPassed = m_state.passed.contains(lesson);
    if (isPassed && !isCurrent) {
        paintDot(painter, area, true, colors);
        return;
    }
    QColor background = colors.tinted(colors.muted);
    if (isCurrent)
        background = isPassed ? colors.good : colors.x;
    painter.setPen(colors.outline(1));
    painter.setBrush(background);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setPen(isCurrent ? colors.textColorOn(background) : colors.text);
    drawFittedText(painter, labelOf(lesson), inset(area, area.height() / 4), ems(this, 1));
}
