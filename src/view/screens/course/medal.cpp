#include "view/screens/course/medal.h"

#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QPainter>

Medal::Medal(QWidget *parent)
    : QLabel(parent)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(1400);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

// The medal is painted in the label's left margin.
void Medal::resizeEvent(QResizeEvent *)
{
    const int length = std::min(height(), width() * 2 / 5);
    setContentsMargins(length, 0, 0, 0);
    const QFont textFont = boldFont(withSize({}, ems(parentWidget(), 1.15)));
    setFont(shrunkToFit(textFont, text(), contentsRect().size()));
}

void Medal::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    QPainter painter(this);
    const qreal time = isCelebrating() ? m_animation.currentValue().toReal() : 1;
    const qreal length = contentsMargins().left();
    const QPointF centre(length / 2, height() / 2.0);
    const qreal scale = 0.3 + 0.7 * QEasingCurve(QEasingCurve::OutElastic).valueForProgress(time);
    painter.translate(centre);
    painter.scale(scale, scale);
    paintMedal(painter, centredSquare({}, length));
}
