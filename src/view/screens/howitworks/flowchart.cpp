#include "view/screens/howitworks/flowchart.h"

#include "view/style/painting.h"
#include "view/text/language.h"

#include <QPainter>

constexpr int boxCount = static_cast<int>(Box::NextTurn) + 1;

bool FlowChart::isQuestion(Box box)
{
    return box == Box::IsAllowed || box == Box::IsLineComplete || box == Box::IsFull;
}

FlowChart::Path FlowChart::pathTo(Ending ending, std::optional<Refusal> refusal)
{
    constexpr std::array lastBoxes{Box::IsAllowed, Box::IsLineComplete, Box::IsFull, Box::NextTurn};
    return {lastBoxes.at(static_cast<size_t>(ending)), ending, refusal};
}

QString FlowChart::exitText(Box question, const Path &path)
{
    if (question == Box::IsAllowed && !path.letter.isEmpty())
        return tr("Refused: not a number");
    return FlowText::exitText(question, path.refusal);
}

QString FlowChart::toText(const Path &path)
{
    QStringList lines;
    for (int row = 0; row < boxCount; ++row) {
        const auto box = static_cast<Box>(row);
        const bool tookExit = box == path.reached && path.ending;
        QString line = FlowText::box(box);
        if (isQuestion(box))
            line +=
                QStringLiteral(" (%1: %2)").arg(FlowText::answer(box, true), exitText(box, path));
        if (isQuestion(box) && (box < path.reached || tookExit))
            line += QStringLiteral(" → ") + FlowText::answer(box, tookExit);
        lines << line;
    }
    lines << tr("After a refusal, and after each turn, it goes back to the top.");
    return lines.join(u'\n');
}

void FlowChart::setPath(const Path &path)
{
    m_path = path;
    if (toText(path) != accessibleName())
        setAccessibleName(toText(path));
    update();
}

QSize FlowChart::minimumSizeHint() const
{
    return {ems(this, 22), ems(this, 16)};
}

// The boxes share the height with the arrows between them. A return arrow runs up the left.
QRectF FlowChart::boxRect(Box box) const
{
    const qreal em = ems(this, 1);
    const qreal space = em * 0.2;
    const qreal arrow = em * 1.05;
    const qreal boxHeight = (height() - 2 * space - (boxCount - 1) * arrow) / boxCount;
    return {em * 1.4, space + static_cast<int>(box) * (boxHeight + arrow), width() * 0.53,
            boxHeight};
}

QRectF FlowChart::exitRect(Box question) const
{
    const qreal em = ems(this, 1);
    const QRectF box = boxRect(question);
    return {QPointF(box.right() + em * 3, box.top()), QPointF(width() - em * 0.2, box.bottom())};
}

void FlowChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < boxCount; ++row)
        paintRow(painter, static_cast<Box>(row));
    paintReturnArrows(painter);
}

void FlowChart::paintRow(QPainter &painter, Box box) const
{
    const qreal em = ems(this, 1);
    const QRectF rect = boxRect(box);
    const bool tookExit = m_path.ending && isQuestion(box);
    Light light = box <= m_path.reached ? Passed : Off;
    if (box == m_path.reached && !tookExit)
        light = Reached;
    paintBox(painter, rect, FlowText::box(box), light);
    if (box == Box::NextTurn)
        return;

    const bool isPassed = box < m_path.reached;
    const qreal middle = rect.center().x();
    const qreal next = boxRect(static_cast<Box>(static_cast<int>(box) + 1)).top();
    paintArrow(painter, {{middle, rect.bottom() + em * 0.2}, {middle, next - em * 0.22}}, isPassed);
    if (!isQuestion(box))
        return;
    paintText(painter, {middle + em * 0.3, rect.bottom(), em * 3, next - rect.bottom()},
              FlowText::answer(box, false), isPassed);
    paintExit(painter, box);
}

void FlowChart::paintExit(QPainter &painter, Box question) const
{
    const qreal em = ems(this, 1);
    const bool isHighlighted = m_path.ending && m_path.reached == question;
    const QRectF from = boxRect(question);
    const QRectF to = exitRect(question);
    const qreal y = from.bottom() - em * 0.45;
    paintBox(painter, to, exitText(question, m_path), isHighlighted ? Reached : Off);
    paintArrow(painter, {{from.right() + em * 0.3, y}, {to.left() - em * 0.3, y}}, isHighlighted);
    paintText(painter, {from.right(), y - em * 1.4, em * 2.8, em * 1.4},
              FlowText::answer(question, true), isHighlighted);
}

void FlowChart::paintReturnArrows(QPainter &painter) const
{
    const qreal gap = ems(this, 1) * 0.25;
    const QRectF top = boxRect(Box::Wait);
    const QRectF bottom = boxRect(Box::NextTurn);
    const QRectF refusal = exitRect(Box::IsAllowed);
    const qreal y = top.center().y();
    paintArrow(painter,
               {{bottom.left() - gap, bottom.center().y()},
                {gap, bottom.center().y()},
                {gap, y},
                {top.left() - gap, y}},
               m_path.ending == Ending::NextTurn);
    paintArrow(painter,
               {{refusal.center().x(), refusal.top() - gap},
                {refusal.center().x(), y},
                {top.right() + gap, y}},
               m_path.ending == Ending::Refused);
}

void FlowChart::paintBox(QPainter &painter, const QRectF &box, const QString &text,
                         Light light) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    QColor background = colors.card;
    QColor color = readableOn(background, colors.mutedOn(background, 0.7));
    if (light == Passed) {
        background = mix(colors.card, colorOfPath(), colors.isHighContrast ? 0 : 0.16);
        color = readableOn(background, colors.text);
    } else if (light == Reached) {
        background = colorOfPath();
        color = colors.textColorOn(background);
    }
    painter.setPen(light == Passed ? roundPen(colorOfPath(), em * 0.15) : colors.outline(1));
    painter.setBrush(background);
    painter.drawRoundedRect(box, em * 0.6, em * 0.6);

    const QRectF area = box.adjusted(em / 3, 0, -em / 3, 0);
    const QString joined = withNoBreaksInWords(text);
    QFont textFont = font();
    textFont.setBold(light == Reached);
    painter.setFont(shrunkToFit(textFont, joined, area.size().toSize()));
    painter.setPen(color);
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, joined);
}

QColor FlowChart::colorOfPath() const
{
    const Colors colors(palette());
    return m_path.ending == Ending::Refused ? colors.bad : colors.good;
}

QColor FlowChart::arrowColor(bool isHighlighted) const
{
    const Colors colors(palette());
    return readableOn(colors.window,
                      isHighlighted ? colorOfPath() : colors.mutedOn(colors.window, 0.5));
}

void FlowChart::paintArrow(QPainter &painter, const QList<QPointF> &corners,
                           bool isHighlighted) const
{
    const qreal em = ems(this, 1);
    painter.setPen(roundPen(arrowColor(isHighlighted), em * (isHighlighted ? 0.18 : 0.08)));
    painter.drawPolyline(corners);
    const QLineF arrow(corners.at(corners.size() - 2), corners.constLast());
    for (const int turn : {-140, 140})
        painter.drawLine(QLineF::fromPolar(em * 0.4, arrow.angle() + turn).translated(arrow.p2()));
}

void FlowChart::paintText(QPainter &painter, const QRectF &area, const QString &text,
                          bool isHighlighted) const
{
    QFont textFont = withSize(font(), ems(this, 0.85));
    textFont.setBold(isHighlighted);
    painter.setFont(textFont);
    painter.setPen(arrowColor(isHighlighted));
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
}
