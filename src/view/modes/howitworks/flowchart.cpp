#include "view/modes/howitworks/flowchart.h"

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

QString FlowChart::inWords(const Path &path)
{
    QStringList lines;
    for (int row = 0; row < boxCount; ++row) {
        const auto box = static_cast<Box>(row);
        const bool hasLedOut = box == path.reached && path.ending;
        QString line = FlowWords::box(box);
        if (isQuestion(box))
            line += QStringLiteral(" (%1: %2)")
                        .arg(FlowWords::answer(box, true), FlowWords::wayOut(box, path.refusal));
        if (isQuestion(box) && (box < path.reached || hasLedOut))
            line += QStringLiteral(" → ") + FlowWords::answer(box, hasLedOut);
        lines << line;
    }
    lines << tr("After a refusal, and after each turn, it goes back to the top.");
    return lines.join(u'\n');
}

void FlowChart::setPath(const Path &path)
{
    m_path = path;
    if (inWords(path) != accessibleName())
        setAccessibleName(inWords(path));
    update();
}

QSize FlowChart::minimumSizeHint() const
{
    return {ems(this, 22), ems(this, 16)};
}

// The rows share the height with the arrows between them. The way back runs up their left.
QRectF FlowChart::placeOf(Box box) const
{
    const qreal em = ems(this, 1);
    const qreal space = em * 0.2;
    const qreal arrow = em * 1.05;
    const qreal boxHeight = (height() - 2 * space - (boxCount - 1) * arrow) / boxCount;
    return {em * 1.4, space + static_cast<int>(box) * (boxHeight + arrow), width() * 0.53,
            boxHeight};
}

QRectF FlowChart::placeOfWayOut(Box question) const
{
    const qreal em = ems(this, 1);
    const QRectF box = placeOf(question);
    return {QPointF(box.right() + em * 3, box.top()), QPointF(width() - em * 0.2, box.bottom())};
}

void FlowChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < boxCount; ++row)
        paintRow(painter, static_cast<Box>(row));
    paintWaysBack(painter);
}

void FlowChart::paintRow(QPainter &painter, Box box) const
{
    const qreal em = ems(this, 1);
    const QRectF place = placeOf(box);
    const bool hasLedOut = m_path.ending && isQuestion(box);
    Light light = box <= m_path.reached ? Passed : Off;
    if (box == m_path.reached && !hasLedOut)
        light = Reached;
    paintBox(painter, place, FlowWords::box(box), light);
    if (box == Box::NextTurn)
        return;

    const bool hasLedOn = box < m_path.reached;
    const qreal middle = place.center().x();
    const qreal next = placeOf(static_cast<Box>(static_cast<int>(box) + 1)).top();
    paintArrow(painter, {{middle, place.bottom() + em * 0.2}, {middle, next - em * 0.22}},
               hasLedOn);
    if (!isQuestion(box))
        return;
    paintText(painter, {middle + em * 0.3, place.bottom(), em * 3, next - place.bottom()},
              FlowWords::answer(box, false), hasLedOn);
    paintWayOut(painter, box);
}

void FlowChart::paintWayOut(QPainter &painter, Box question) const
{
    const qreal em = ems(this, 1);
    const bool isLit = m_path.ending && m_path.reached == question;
    const QRectF from = placeOf(question);
    const QRectF to = placeOfWayOut(question);
    const qreal level = from.bottom() - em * 0.45;
    paintBox(painter, to, FlowWords::wayOut(question, m_path.refusal), isLit ? Reached : Off);
    paintArrow(painter, {{from.right() + em * 0.3, level}, {to.left() - em * 0.3, level}}, isLit);
    paintText(painter, {from.right(), level - em * 1.4, em * 2.8, em * 1.4},
              FlowWords::answer(question, true), isLit);
}

void FlowChart::paintWaysBack(QPainter &painter) const
{
    const qreal gap = ems(this, 1) * 0.25;
    const QRectF top = placeOf(Box::Wait);
    const QRectF bottom = placeOf(Box::NextTurn);
    const QRectF refusal = placeOfWayOut(Box::IsAllowed);
    const qreal level = top.center().y();
    paintArrow(painter,
               {{bottom.left() - gap, bottom.center().y()},
                {gap, bottom.center().y()},
                {gap, level},
                {top.left() - gap, level}},
               m_path.ending == Ending::NextTurn);
    paintArrow(painter,
               {{refusal.center().x(), refusal.top() - gap},
                {refusal.center().x(), level},
                {top.right() + gap, level}},
               m_path.ending == Ending::Refused);
}

void FlowChart::paintBox(QPainter &painter, const QRectF &box, const QString &text,
                         Light light) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    QColor ground = colors.card;
    QColor ink = readableOn(ground, colors.faintOn(ground, 0.7));
    if (light == Passed) {
        ground = mix(colors.card, colorOfPath(), colors.isHighContrast ? 0 : 0.16);
        ink = readableOn(ground, colors.text);
    } else if (light == Reached) {
        ground = colorOfPath();
        ink = colors.inkOn(ground);
    }
    painter.setPen(light == Passed ? roundPen(colorOfPath(), em * 0.15) : colors.outline(1));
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

void FlowChart::paintArrow(QPainter &painter, const QList<QPointF> &corners, bool isLit) const
{
    const qreal em = ems(this, 1);
    painter.setPen(roundPen(inkOfArrow(isLit), em * (isLit ? 0.18 : 0.08)));
    painter.drawPolyline(corners);
    const QLineF arrow(corners.at(corners.size() - 2), corners.constLast());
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
