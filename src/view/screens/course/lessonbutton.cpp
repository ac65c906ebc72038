#include "view/screens/course/lessonbutton.h"

#include "view/board/lessonpicture.h"
#include "view/style/painting.h"
#include "view/text/lessontext.h"

#include <QPainter>

LessonButton::LessonButton(QWidget *parent)
    : PanelButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void LessonButton::setState(const State &state)
{
    m_state = state;
    setText(LessonText::of(state.lesson).name);
    update();
}

// The name shrinks to fit.
QSize LessonButton::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) / 2, fontMetrics().height()};
}

void LessonButton::paintEvent(QPaintEvent *)
{
    const qreal em = ems(this, 1);
    QPainter painter(this);
    paintButtonBackground(painter, *this,
                          m_state.isChosen ? ButtonStyle::Chosen : ButtonStyle::Plain, isDown());

    QRectF name = inset(rect(), std::min(em * 0.7, height() * 0.12));
    const qreal length = std::min(name.height() - em * 1.6, name.width() * 0.8);
    if (length >= em * 1.4) {
        // The picture has the mark of the lesson's example.
        const std::optional<Board> example = Board::fromText(planOf(m_state.lesson).example);
        const QRectF picture = centredSquare(name.center() - QPointF(0, em * 0.75), length);
        const bool isMedalToEarn = m_state.lesson == Lesson::FinalTest && !m_state.isPassed;
        painter.setOpacity(isMedalToEarn ? 0.45 : 1);
        paintLessonPicture(painter, picture, m_state.lesson, example ? example->turn() : Mark::O,
                           *this);
        painter.setOpacity(1);
        name.setTop(picture.bottom() + em * 0.2);
    }

    QString label = text();
    if (const std::optional<Rung> rung = planOf(m_state.lesson).rung)
        label = QStringLiteral("%1 %2").arg(static_cast<int>(*rung) + 1).arg(text());
    painter.setPen(Colors(palette()).text);
    painter.setFont(boldFont(font()));
    drawFittedText(painter, label, name, em);

    const qreal diameter = std::min(em * 1.7, height() * 0.36);
    paintProgress(painter, {width() - diameter - em * 0.5, em * 0.5, diameter, diameter});
}

// A ring that fills up, and a tick once the lesson is passed.
void LessonButton::paintProgress(QPainter &painter, const QRectF &disc) const
{
    const Colors colors(palette());
    if (m_state.isPassed) {
        paintDot(painter, disc, true, colors);
    } else if (m_state.shareDone > 0) {
        const qreal thickness = disc.width() / 5;
        paintDisc(painter, disc, colors.tinted(colors.muted));
        painter.setPen(roundPen(colors.good, thickness));
        painter.drawArc(inset(disc, thickness / 2), 90 * 16, qRound(-360 * 16 * m_state.shareDone));
    }
}
