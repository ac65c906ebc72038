#include "view/widgets/resultbanner.h"

#include "view/style/icons.h"
#include "view/style/painting.h"
#include "view/widgets/confetti.h"
#include "view/widgets/titlelabel.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

// In ems. From this height, the picture goes above the text instead of beside it.
constexpr qreal heightWhenStacked = 12;

ResultBanner::ResultBanner(QWidget *parent)
    : QWidget(parent)
    , m_label(new TitleLabel(this))
{
    m_label->setObjectName("resultLabel");
    m_label->setAlignment(Qt::AlignCenter);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(1100);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void ResultBanner::setResult(const Result &result)
{
    if (result == m_result)
        return;
    m_animation.stop();
    m_result = result;
    m_label->setText(result.text);
    arrange();
}

int ResultBanner::heightWithin(int maxHeight) const
{
    const int withoutMargin = maxHeight - ems(this, 1.5);
    if (withoutMargin >= ems(this, heightWhenStacked))
        return std::min(withoutMargin, ems(this, 13));
    return std::min(maxHeight, ems(this, 7));
}

void ResultBanner::arrange()
{
    const bool isPraise = m_result.kind == Result::RightAnswer || m_result.kind == Result::Passed;
    const bool isSomeonesWin = !isPraise && m_result.kind != Result::Draw;
    const Colors colors(palette());
    m_label->setLargestEms(isPraise ? 2.2 : 2.7);
    m_label->setTextColor(isSomeonesWin ? colors.of(m_result.avatar.mark) : colors.text);
    update();
    if (m_result.kind == Result::None)
        return;

    if (height() >= ems(this, heightWhenStacked)) {
        const int length = height() - ems(this, 4);
        m_picture = centredSquare({width() / 2.0, length / 2.0}, length);
        m_label->setGeometry(0, length, width(), height() - length);
        return;
    }
    // The picture and the text are centred together.
    const int length = std::min({height(), width() / 4, ems(this, 6)});
    const int gap = ems(this, 0.5);
    const QSize area(width() - length - gap, height());
    const int words = sizeOfText(m_result.text, m_label->fontFor(area), area.width()).width();
    const int labelWidth = std::min(words + 2, area.width());
    const int left = (area.width() - labelWidth) / 2;
    m_picture = centredSquare({left + length / 2.0, height() / 2.0}, length);
    m_label->setGeometry(left + length + gap, 0, labelWidth, height());
}

bool ResultBanner::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::PaletteChange)
        arrange();
    return QWidget::event(event);
}

void ResultBanner::paintEvent(QPaintEvent *)
{
    const qreal time = isAnimating() ? m_animation.currentValue().toReal() : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList festive{Result::Win, Result::Star, Result::AllStars, Result::Passed};
    if (festive.contains(m_result.kind))
        paintConfetti(painter, time);
    painter.translate(m_picture.center());
    if (m_result.kind == Result::Draw) {
        paintSeesaw(painter, time);
        return;
    }
    const qreal scale = 0.5 + QEasingCurve(QEasingCurve::OutElastic).valueForProgress(time) / 2;
    painter.scale(scale, scale);
    paintPrize(painter, centredSquare({}, m_picture.width() * 0.84));
}

void ResultBanner::paintPrize(QPainter &painter, const QRectF &square) const
{
    const Colors colors(palette());
    const qreal length = square.width();
    if (m_result.kind == Result::Passed) {
        paintDisc(painter, square, colors.good);
        paintIcon(painter, Icon::Cap, inset(square, length * 0.2), colors.textColorOn(colors.good));
    } else if (m_result.kind == Result::RightAnswer) {
        paintBadge(painter, inset(square, length * 0.1), Badge::Tick, colors.good,
                   colors.textColorOn(colors.good));
    } else if (m_result.kind == Result::AllStars) {
        paintAvatar(painter, centredSquare({0, length * 0.14}, length * 0.7), m_result.avatar,
                    *this);
        for (int star = 0; star < 5; ++star) {
            const QPointF reach = QLineF::fromPolar(length * 0.45, 10 + 40 * star).p2();
            paintStar(painter, centredSquare(reach + QPointF(0, length * 0.06), length * 0.3));
        }
    } else {
        paintAvatar(painter, square, m_result.avatar, *this);
        if (m_result.kind == Result::Win)
            paintCrown(painter, {-length * 0.24, -length * 0.59, length * 0.48, length * 0.3});
        if (m_result.kind == Result::Star)
            paintStar(painter, centredSquare(square.bottomRight() * 0.68, length * 0.5));
    }
}

// Some of the confetti stays, wherever it is clear of the picture and the words.
void ResultBanner::paintConfetti(QPainter &painter, qreal time) const
{
    const qreal length = ems(this, 0.9) * time;
    QRectF words({}, sizeOfText(m_result.text, m_label->fittedFont(), m_label->width()));
    words.moveCenter(QRectF(m_label->geometry()).center());
    const QRectF area = inset(rect(), length);
    const int count = std::min(26, 8 * height() / ems(this, 1) - 14); // fewer if it is short
    for (int number = 1; number <= count; ++number) {
        const QPointF place(area.left() + area.width() * scattered(number, 0.7549),
                            area.top() + area.height() * scattered(number, 0.5698));
        const QRectF square = centredSquare(place, length);
        if (!square.intersects(words) && !square.intersects(m_picture))
            paintConfettiPiece(painter, square, number * 47, number);
    }
}

// X and O in balance. It is drawn 20 wide, around the middle of its plank.
void ResultBanner::paintSeesaw(QPainter &painter, qreal time) const
{
    const Colors colors(palette());
    const qreal unit = m_picture.width() / 21;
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
