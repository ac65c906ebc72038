#include "view/widgets/speakerview.h"

#include "view/style/painting.h"

#include <QPainter>

#include <cmath>

SpeakerView::SpeakerView(QWidget *parent)
    : QWidget(parent)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(1100);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void SpeakerView::setSpeaker(const Avatar &speaker, Result::Kind result)
{
    if (speaker == m_speaker && result == m_result)
        return;
    m_animation.stop();
    m_speaker = speaker;
    m_result = result;
    update();
}

void SpeakerView::paintEvent(QPaintEvent *)
{
    const qreal time = isAnimating() ? m_animation.currentValue().toReal() : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    if (m_speaker.isPerson() && m_result == Result::Draw) {
        paintSeesaw(painter, time);
        return;
    }
    const qreal scale = 0.75 + QEasingCurve(QEasingCurve::OutElastic).valueForProgress(time) / 4;
    painter.scale(scale, scale);
    paintSpeaker(painter, centredSquare({}, width()));
}

void SpeakerView::paintSpeaker(QPainter &painter, const QRectF &square) const
{
    const qreal length = square.width();
    if (m_speaker.isCoach) {
        paintCoach(painter, square, m_speaker.mood == Mood::Glad);
    } else if (!m_speaker.isPerson()) {
        paintFace(painter, square, m_speaker.level, m_speaker.mood);
    } else if (m_result == Result::Win) {
        paintAvatar(painter, centredSquare({0, length * 0.06}, length * 0.76), m_speaker, *this);
        paintCrown(painter, {-length * 0.2, -length * 0.48, length * 0.4, length * 0.25});
    } else {
        paintMarkDisc(painter, inset(square, length * 0.16), m_speaker.mark, palette());
    }
}

// X and O in balance. It is drawn 20 wide, around the middle of its plank.
void SpeakerView::paintSeesaw(QPainter &painter, qreal time) const
{
    const Colors colors(palette());
    const qreal unit = width() / 21.0;
    painter.scale(unit, unit);
    painter.translate(0, 2.5);
    painter.setPen(roundPen(colors.muted, 1.1));
    painter.setBrush(colors.muted);
    painter.drawPolygon(QPolygonF({{0, 1}, {2.4, 4.6}, {-2.4, 4.6}}));

    painter.rotate(18 * std::sin(time * 14) * (1 - time));
    painter.drawLine(QPointF(-9.4, 0), QPointF(9.4, 0));
    paintMark(painter, Mark::X, centredSquare({-5.4, -4.2}, 6.4), colors.x);
    paintMark(painter, Mark::O, centredSquare({5.4, -4.5}, 6.4), colors.o);
}
