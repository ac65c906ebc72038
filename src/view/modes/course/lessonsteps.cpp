#include "view/modes/course/lessonsteps.h"

#include "view/style/painting.h"
#include "view/text/lessonwords.h"

#include <QPainter>

void LessonSteps::setLook(const Look &look)
{
    m_look = look;
    update();
}

QString LessonSteps::labelOf(Lesson lesson) const
{
    QString number = QString::number(m_look.lessons.indexOf(lesson) + 1);
    if (lesson == m_look.current)
        return QStringLiteral("%1  %2").arg(number, LessonWords::of(lesson).name);
    return number;
}

void LessonSteps::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const qreal others = m_look.lessons.size() - 1.0;
    QPainter painter(this);
    painter.setFont(inBold(font()));
    paintCard(painter, rect(), *this);

    const qreal margin = em * 0.8;
    const qreal disc = std::min({em * 2.2, height() * 0.72, width() * 0.085});
    const qreal spare = width() - 2 * margin - others * disc;
    const qreal wanted = painter.fontMetrics().horizontalAdvance(labelOf(m_look.current)) + em * 3;
    const qreal pill = std::min(wanted, spare - others * em * 0.3);
    const qreal gap = (spare - pill) / others;
    const qreal middle = height() / 2.0;

    qreal left = margin;
    for (const Lesson lesson : std::as_const(m_look.lessons)) {
        const qreal right = left + (lesson == m_look.current ? pill : disc);
        if (lesson != m_look.lessons.constLast()) {
            const bool isPassed = m_look.passed.contains(lesson);
            painter.setPen(QPen(isPassed ? colors.good : colors.faintOn(colors.card, 0.2), em / 5));
            painter.drawLine(QPointF(right, middle), QPointF(right + gap, middle));
        }
        paintStep(painter, {left, middle - disc / 2, right - left, disc}, lesson);
        left = right + gap;
    }
}

void LessonSteps::paintStep(QPainter &painter, const QRectF &place, Lesson lesson) const
{
    const Colors colors(palette());
    const bool isCurrent = lesson == m_look.current;
    const bool isPassed = m_look.passed.contains(lesson);
    if (isPassed && !isCurrent) {
        paintDot(painter, place, true, colors);
        return;
    }
    QColor ground = colors.tinted(colors.faint);
    if (isCurrent)
        ground = isPassed ? colors.good : colors.x;
    painter.setPen(colors.outline(1));
    painter.setBrush(ground);
    painter.drawRoundedRect(place, place.height() / 2, place.height() / 2);
    painter.setPen(isCurrent ? colors.inkOn(ground) : colors.text);
    paintLine(painter, labelOf(lesson), shrunk(place, place.height() / 4), ems(this, 1));
}
