#include "view/board/confetti.h"

#include "view/board/celllook.h"
#include "view/style/colors.h"
#include "view/style/strokes.h"

#include <QPaintEvent>
#include <QPainter>

#include <cmath>

Confetti::Confetti(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(900);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, &Confetti::advance);
    connect(&m_flight, &QVariantAnimation::finished, this, &Confetti::stop);
}

void Confetti::burst(Mark mark, const std::vector<Line> &lines)
{
    m_mark = mark;
    m_lines = lines;
    m_flight.start();
}

void Confetti::stop()
{
    m_flight.stop();
    advance();
}

// Each piece is thrown at an angle of its own, slows down, falls, and shrinks to nothing.
QList<QRectF> Confetti::pieces() const
{
    constexpr int piecesPerCell = 9;
    constexpr qreal goldenAngle = 137.5; // never points the same way twice
    const qreal time = m_flight.currentValue().toReal();
    const qreal side = width() / 3.0;
    const qreal reach = side * (1 - std::pow(1 - time, 3));
    const qreal size = side * std::min({time * 8, 1.0, (1 - time) * 3});

    QList<QRectF> squares;
    for (const Line &line : m_lines) {
        for (int piece = 0; piece < 3 * piecesPerCell; ++piece) {
            const QPoint place = placeOf(line.at(piece / piecesPerCell));
            const QPointF start = (place + QPointF(0.5, 0.5 + 0.45 * time * time)) * side;
            const QPointF leap =
                QLineF::fromPolar(reach * (0.5 + 0.13 * (piece % 5)), piece * goldenAngle).p2();
            // One that would leave the board bounces off its edge.
            const auto within = [&](qreal at) {
                const qreal half = side * 1.38;
                const qreal offset = at - side * 1.5;
                return side * 1.5 + 2 * std::clamp(offset, -half, half) - offset;
            };
            const QPointF centre(within(start.x() + leap.x()), within(start.y() + leap.y()));
            squares << centredSquare(centre, size * (0.09 + 0.025 * (piece % 3)));
        }
    }
    return squares;
}

// Only where the pieces were and are is painted again, which matters on a large screen.
void Confetti::advance()
{
    const QList<QRectF> before = std::exchange(m_pieces, isFlying() ? pieces() : QList<QRectF>());
    for (const QRectF &square : before + m_pieces)
        update(centredSquare(square.center(), square.width() * 1.3 + 2).toAlignedRect());
}

void Confetti::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < m_pieces.size(); ++index)
        paintMark(painter, m_mark, m_pieces[index],
                  mix(colors.of(m_mark), colors.tile, index % 2 * 0.3));
}
