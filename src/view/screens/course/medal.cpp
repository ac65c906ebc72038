#include "view/screens/course/medal.h"

#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QPainter>

Medal::Medal(QWidget *parent)
    : QLabel(parent)
{
    setAlignment(Qt::AlignCenter);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(1400);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

// The picture is in the label's top margin.
void Medal::resizeEvent(QResizeEvent *)
{
    const int textHeight = std::min(ems(parentWidget(), 3), height());
    setContentsMargins(0, height() - textHeight, 0, 0);
    setFont(shrunkToFit(parentWidget()->font(), text(), contentsRect().size()));
}

void Medal::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    QPainter painter(this);
    const qreal time = isCelebrating() ? m_animation.currentValue().toReal() : 1;
    const qreal length = std::min(contentsMargins().top(), width());
    const QPointF centre(width() / 2.0, contentsMargins().top() / 2.0);
    const qreal scale = 0.3 + 0.7 * QEasingCurve(QEasingCurve::OutElastic).valueForProgress(time);
    painter.translate(centre);
    painter.scale(scale, scale);
    paintMedal(painter, centredSquare({}, length));
}
