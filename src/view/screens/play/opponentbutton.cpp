#include "view/screens/play/opponentbutton.h"

#include "model/textutils.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"
#include "view/text/gametext.h"

#include <QKeyEvent>
#include <QPainter>

OpponentButton::OpponentButton(Opponent opponent, QWidget *parent)
    : PanelButton(parent)
    , m_opponent(opponent)
{
    setCheckable(true);
    setAutoExclusive(true);
    setCursor(Qt::PointingHandCursor);
}

void OpponentButton::setState(bool isChosen, bool hasStar)
{
    if (hasStar != m_hasStar)
        update();
    m_hasStar = hasStar;
    setChecked(isChosen);
    setText(GameText::name(m_opponent));
    const QString name = TextUtils::asSentences(GameText::opponent(m_opponent));
    if (m_opponent == Opponent::Human) {
        updateAccessibleName(name);
        setToolTip(tr("Play with a friend."));
        return;
    }
    // A screen reader reads the tooltip after the name.
    updateAccessibleName(
        TextUtils::paragraph({name, hasStar ? tr("You have its star.") : tr("No star yet.")}));
    setToolTip(QStringLiteral("%1\n%2").arg(GameText::opponent(m_opponent),
                                            GameText::skillOf(m_opponent)));
}

// In an exclusive group, arrow keys would also check the button. Leave them to the row.
void OpponentButton::keyPressEvent(QKeyEvent *event)
{
    const QList<int> pressKeys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};
    if (pressKeys.contains(event->key()))
        PanelButton::keyPressEvent(event);
    else
        event->ignore();
}

void OpponentButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackground(painter);
    if (hasRoomForName()) {
        painter.setPen(Colors(palette()).text);
        painter.setFont(boldFont(font()));
        const QRectF area(width() * 0.08, faceRect().bottom(), width() * 0.84, ems(this, 1.05));
        drawFittedText(painter, text(), area, ems(this, 0.85));
    }
    if (m_opponent == Opponent::Human)
        paintFriends(painter);
    else
        paintLevel(painter);
}

void OpponentButton::paintBackground(QPainter &painter) const
{
    const Colors colors(palette());
    const qreal em = ems(this, 1);
    const qreal radius = std::min(em * 1.2, height() * 0.35) - em * 0.12;
    if (isChecked() || underMouse()) {
        painter.setPen(isChecked() ? QPen(colors.x, em * 0.16) : colors.outline(1));
        painter.setBrush(colors.tinted(isChecked() ? colors.x : colors.muted));
        painter.drawRoundedRect(inset(rect(), em * 0.16), radius, radius);
    }
    if (showsFocus(this)) {
        painter.setPen(QPen(colors.text, em * 0.24));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inset(rect(), em * 0.12), radius, radius);
    }
}

// Two people, in the colours of the two marks. They are drawn on a square of 20 by 20.
void OpponentButton::paintFriends(QPainter &painter) const
{
    const Colors colors(palette());
    const qreal unit = faceRect().width() * 0.048;
    painter.translate(faceRect().center());
    painter.scale(unit, unit);
    for (const auto &[x, mark] : {std::pair(4.6, Mark::O), {-4.6, Mark::X}}) {
        painter.setPen(QPen(isChecked() ? colors.tinted(colors.x) : colors.card, 1.1));
        painter.setBrush(colors.of(mark));
        painter.drawChord(QRectF(x - 6.5, 1.2, 13, 14), 0, 180 * 16);
        painter.drawEllipse(QPointF(x, -3.8), 4.1, 4.1);
    }
}

bool OpponentButton::hasRoomForName() const
{
    return height() >= ems(this, 3);
}

QRectF OpponentButton::faceRect() const
{
    const qreal length = std::min(height() * (hasRoomForName() ? 0.52 : 0.64), width() * 0.68);
    return centredSquare({width() / 2.0, height() * 0.08 + length / 2}, length);
}

QRect OpponentButton::starRect() const
{
    const qreal length = faceRect().width() * 0.52;
    const qreal x = std::min(faceRect().right() + length * 0.2, width() - length * 0.68);
    return centredSquare({x, height() * 0.26}, length).toRect();
}

void OpponentButton::paintLevel(QPainter &painter) const
{
    const QRectF face = faceRect();
    paintFace(painter, face, m_opponent, underMouse() ? Mood::Glad : Mood::Calm);
    if (!hasRoomForName() || height() >= ems(this, 4)) // or else there is room only for the name
        paintLevelDots(painter, {face.left(), height() * 0.81, face.width(), face.width() * 0.13});
    if (m_hasStar)
        paintStar(painter, starRect());
}

void OpponentButton::paintLevelDots(QPainter &painter, const QRectF &area) const
{
    const int count = static_cast<int>(m_opponent);
    const qreal pitch = area.height() * 1.45;
    QPointF centre(area.center().x() - pitch * (count - 1) / 2, area.center().y());
    for (int dot = 0; dot < count; ++dot) {
        paintDisc(painter, centredSquare(centre, area.height()), Colors(palette()).muted);
        centre.rx() += pitch;
    }
}
