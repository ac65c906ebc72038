#include "view/widgets/confetti.h"

#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QPainter>

#include <cmath>

namespace {

constexpr int piecesPerVolley = 60;
constexpr qreal secondsInTheAir = 1.7;
constexpr qreal secondsBetweenVolleys = 0.45;

int volleysOf(Confetti::Kind kind)
{
    constexpr std::array volleys{1, 2, 4};
    return volleys.at(kind);
}

// From 0 to 1, spread evenly but in no order. It leaves the game's random generator alone.
qreal scattered(int number, qreal step)
{
    return std::fmod(number * step, 1.0);
}

void paintConfettiPiece(QPainter &painter, const QRectF &square, qreal angle, int number)
{
    constexpr std::array<QRgb, 5> colors{0xff6b81, gold, 0x4fd18b, 0x4aa8ff, 0xa78bfa};
    const QPointF half = QLineF::fromPolar(square.width() * 0.22, angle).p2();
    painter.setPen(roundPen(colors.at(number % colors.size()), square.width() * 0.36));
    painter.drawLine(square.center() - half, square.center() + half);
}

} // namespace

Confetti::Confetti(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &Confetti::advance);
    connect(&m_animation, &QVariantAnimation::finished, this, &Confetti::stop);
    m_star.setDuration(1400);
    m_star.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_star, &QVariantAnimation::valueChanged, this, [this] { update(); });
    hide();
}

void Confetti::burst(Kind kind)
{
    const qreal seconds = secondsInTheAir + (volleysOf(kind) - 1) * secondsBetweenVolleys;
    m_kind = kind;
    m_animation.stop();
    m_animation.setDuration(qRound(seconds * 1000));
    m_animation.start();
    raise();
    show();
}

void Confetti::sendStar(const QRect &from, const QRect &to)
{
    m_star.setStartValue(QRect(mapFrom(window(), from.topLeft()), from.size()));
    m_star.setEndValue(QRect(mapFrom(window(), to.topLeft()), to.size()));
    m_star.start();
}

void Confetti::stop()
{
    m_star.stop();
    m_animation.stop();
    m_pieces.clear();
    hide();
}

// It is shot from one of the bottom corners, slows down in the air, falls, and shrinks to nothing.
std::optional<Confetti::Piece> Confetti::pieceAt(int number, qreal seconds) const
{
    const int volley = number / piecesPerVolley;
    const qreal time = (seconds - volley * secondsBetweenVolleys) / secondsInTheAir;
    if (time <= 0 || time >= 1)
        return std::nullopt;

    const qreal flown = 1 - std::pow(1 - time, 4);
    const qreal across = width() * flown * (0.05 + 0.75 * scattered(number, 0.7549));
    const qreal up = height() * flown * (0.3 + 0.7 * scattered(number, 0.5698));
    const qreal fallen = height() * 0.35 * time * time;
    const QPointF centre(number % 2 == 0 ? across : width() - across, height() - up + fallen);
    const qreal length = ems(this, 1.1 + 0.25 * (number % 3)) * std::min(1.0, (1 - time) * 4);
    return Piece{centredSquare(centre, length), number * 47 + time * 700, number};
}

// Repaints only the pieces' old and new areas, which matters on a large screen.
void Confetti::advance()
{
    const QList<Piece> before = std::exchange(m_pieces, {});
    for (int number = 0; number < piecesPerVolley * volleysOf(m_kind); ++number) {
        if (const std::optional<Piece> piece = pieceAt(number, m_animation.currentTime() / 1000.0))
            m_pieces.append(*piece);
    }
    for (const Piece &piece : before + m_pieces)
        update(inset(piece.square, -piece.square.width() / 4 - 1).toAlignedRect());
}

void Confetti::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Piece &piece : std::as_const(m_pieces)) {
        if (m_kind != Paper && piece.number % 3 == 2)
            paintStar(painter, inset(piece.square, -piece.square.width() / 6));
        else
            paintConfettiPiece(painter, piece.square, piece.angle, piece.number);
    }
    if (isStarFlying())
        paintStar(painter, m_star.currentValue().toRect());
}
