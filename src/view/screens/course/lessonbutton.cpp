#include "view/screens/course/lessonbutton.h"

#include "view/board/lessonpicture.h"
#include "view/style/painting.h"

#include <QPainter>

constexpr qreal noteSize = 0.85; // in ems

void LessonButton::setState(const State &state)
{
    m_state = state;
    update();
}

QSize LessonButton::minimumSizeHint() const
{
    const int nameWidth = PanelButton::minimumSizeHint().width();
    const int noteWidth = fontMetrics().horizontalAdvance(m_state.note);
    return {std::max(nameWidth, noteWidth) + ems(this, 8), fontMetrics().height()};
}

void LessonButton::paintEvent(QPaintEvent *)
{
    // The font grows with the row, as far as its width allows.
    const qreal growth = std::min(height() / 3.6, width() / 24.0) / ems(this, 1);
    const qreal em = ems(this, std::clamp(growth, 1.0, 1.25));
    QPainter painter(this);
    paintButtonBackground(painter, *this, m_state.isNext ? ButtonStyle::Chosen : ButtonStyle::Plain,
                          isDown());

    // The picture has the mark of the lesson's example.
    const std::optional<Board> example = Board::fromText(planOf(m_state.lesson).example);
    const qreal length = std::min(em * 4, height() - em);
    const QRectF picture = centredSquare({em * 0.8 + length / 2, height() / 2.0}, length);
    paintLessonPicture(painter, picture, m_state.lesson, example ? example->turn() : Mark::O,
                       *this);

    const qreal diameter = std::min(em * 1.9, height() - em);
    const QRectF disc = centredSquare({width() - em - diameter / 2, height() / 2.0}, diameter);
    paintRing(painter, disc);
    paintText(painter,
              {QPointF(picture.right() + em * 0.8, 0), QPointF(disc.left() - em / 2, height())},
              em);
}

// A progress ring, or a tick once the lesson is passed.
void LessonButton::paintRing(QPainter &painter, const QRectF &disc) const
{
    const Colors colors(palette());
    if (m_state.isPassed) {
        paintDot(painter, disc, true, colors);
        return;
    }
    paintDisc(painter, disc, colors.tinted(colors.muted));
    painter.setBrush(Qt::NoBrush);
    if (m_state.shareDone > 0) {
        const qreal thickness = disc.width() / 6;
        painter.setPen(roundPen(colors.good, thickness));
        painter.drawArc(inset(disc, thickness / 3), 90 * 16, qRound(-360 * 16 * m_state.shareDone));
    }
    painter.setPen(colors.text);
    drawFittedText(painter, QString::number(m_state.number), disc, disc.width() * 0.52);
}

// The note goes under the name, or beside it in a short row.
void LessonButton::paintText(QPainter &painter, const QRectF &area, qreal em) const
{
    const Colors colors(palette());
    const bool isShort = area.height() < em * 3.4;
    QRectF name = area.translated(0, -em * 0.6);
    QRectF note = area.translated(0, em * 0.7);
    if (isShort) {
        name = area.adjusted(0, 0, -area.width() * 0.32, 0);
        note = area.adjusted(area.width() * 0.7, 0, 0, 0);
    }
    painter.setPen(readableOn(colors.tinted(colors.x), colors.muted));
    drawFittedText(painter, m_state.note, note, em * noteSize,
                   isShort ? Qt::AlignRight : Qt::AlignLeft);
    painter.setPen(colors.text);
    painter.setFont(boldFont(font()));
    drawFittedText(painter, text(), name, em, Qt::AlignLeft);
}
