#include "view/modes/howitworks/flowchart.h"

#include "view/style/painting.h"
#include "view/text/language.h"

#include <QPainter>

#include <algorithm>

constexpr int questionCount = endingsOfQuestions.size();

FlowChart::Path FlowChart::pathTo(Ending ending)
{
    return {std::min(static_cast<int>(ending) + 1, questionCount), ending};
}

void FlowChart::setPath(const Path &path)
{
    m_path = path;
    update();
}

QSize FlowChart::minimumSizeHint() const
{
    return {ems(this, 22), ems(this, 10.8)};
}

// The four rows share the height with the three arrows between them.
QRectF FlowChart::boxAt(int row) const
{
    const qreal em = ems(this, 1);
    const qreal space = em * 0.2;
    const qreal arrow = em * 1.1;
    const qreal boxHeight = (height() - 2 * space - questionCount * arrow) / (questionCount + 1);
    return {space, space + row * (boxHeight + arrow), width() * 0.59, boxHeight};
}

void FlowChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < questionCount; ++row)
        paintQuestion(painter, row);
    paintBox(painter, boxAt(questionCount), FlowWords::result(Ending::NextTurn),
             m_path.ending == Ending::NextTurn ? Reached : Off);
}

void FlowChart::paintQuestion(QPainter &painter, int row) const
{
    const qreal em = ems(this, 1);
    const Ending ending = endingsOfQuestions.at(row);
    const bool ledOut = m_path.ending == ending;
    const bool ledOn = row + 1 < m_path.questionsAsked || m_path.ending == Ending::NextTurn;

    const QRectF question = boxAt(row);
    paintBox(painter, question, FlowWords::question(ending),
             row < m_path.questionsAsked ? Asked : Off);

    const QRectF result(QPointF(question.right() + em * 3.4, question.top()),
                        QPointF(width() - question.left(), question.bottom()));
    const qreal level = question.bottom() - em * 0.5;
    paintBox(painter, result, FlowWords::result(ending), ledOut ? Reached : Off);
    paintArrow(painter, {question.right() + em * 0.3, level, result.left() - em * 0.3, level},
               ledOut);
    paintText(painter, {question.right(), level - em * 1.45, em * 3.2, em * 1.4},
              FlowWords::answer(ending, true), ledOut);

    const qreal middle = question.center().x();
    const qreal next = boxAt(row + 1).top();
    paintArrow(painter, {middle, question.bottom() + em * 0.2, middle, next - em * 0.22}, ledOn);
    paintText(painter, {middle + em * 0.3, question.bottom(), em * 3, next - question.bottom()},
              FlowWords::answer(ending, false), ledOn);
}

void FlowChart::paintBox(QPainter &painter, const QRectF &box, const QString &text,
                         Light light) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    QColor ground = colors.card;
    QColor ink = readableOn(ground, colors.faintOn(ground, 0.7));
    if (light == Asked) {
        ground = mix(colors.card, colorOfPath(), colors.isHighContrast ? 0 : 0.16);
        ink = readableOn(ground, colors.text);
    } else if (light == Reached) {
        ground = colorOfPath();
        ink = colors.inkOn(ground);
    }
    painter.setPen(light == Asked ? roundPen(colorOfPath(), em * 0.15) : colors.outline(1));
    painter.setBrush(ground);
    painter.drawRoundedRect(box, em * 0.6, em * 0.6);

    const QRectF room = box.adjusted(em / 3, 0, -em / 3, 0);
    const QString whole = withWordsKeptWhole(text);
    QFont letters = font();
    letters.setBold(light == Reached);
    painter.setFont(shrunkToFit(letters, whole, room.size().toSize()));
    painter.setPen(ink);
    painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, whole);
}

QColor FlowChart::colorOfPath() const
{
    const Colors colors(palette());
    return m_path.ending == Ending::Refused ? colors.bad : colors.good;
}

QColor FlowChart::inkOfArrow(bool isLit) const
{
    const Colors colors(palette());
    return readableOn(colors.window, isLit ? colorOfPath() : colors.faintOn(colors.window, 0.5));
}

void FlowChart::paintArrow(QPainter &painter, const QLineF &arrow, bool isLit) const
{
    const qreal em = ems(this, 1);
    painter.setPen(roundPen(inkOfArrow(isLit), em * (isLit ? 0.18 : 0.08)));
    painter.drawLine(arrow);
    for (const int turn : {-140, 140})
        painter.drawLine(QLineF::fromPolar(em * 0.4, arrow.angle() + turn).translated(arrow.p2()));
}

void FlowChart::paintText(QPainter &painter, const QRectF &room, const QString &text,
                          bool isLit) const
{
    QFont letters = withSize(font(), ems(this, 0.85));
    letters.setBold(isLit);
    painter.setFont(letters);
    painter.setPen(inkOfArrow(isLit));
    painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, text);
}
