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
    const QString name = TextUtils::asSentences(GameText::opponent(m_opponent));
    if (m_opponent == Opponent::Human) {
        updateAccessibleName(name);
        setToolTip(tr("Play with a friend."));
        return;
    }
    // A screen reader reads the tooltip after the name.
    updateAccessibleName(
        TextUtils::paragraph({name, hasStar ? tr("You have its star.") : tr("No star yet.")}));
    setToolTip(
        QStringLiteral("%1\n%2").arg(GameText::level(m_opponent), GameText::skillOf(m_opponent)));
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
    const qreal unit = std::min(width(), height()) * 0.034;
    painter.translate(QRectF(rect()).center());
    painter.scale(unit, unit);
    for (const auto &[x, mark] : {std::pair(4.6, Mark::O), {-4.6, Mark::X}}) {
        painter.setPen(QPen(isChecked() ? colors.tinted(colors.x) : colors.card, 1.1));
        painter.setBrush(colors.of(mark));
        painter.drawChord(QRectF(x - 6.5, 1.2, 13, 14), 0, 180 * 16);
        painter.drawEllipse(QPointF(x, -3.8), 4.1, 4.1);
    }
}

void OpponentButton::paintLevel(QPainter &painter) const
{
    const qreal length = std::min(height() * 0.64, width() * 0.68);
    const QRectF face = centredSquare({width() / 2.0, height() * 0.41}, length);
    paintFace(painter, face, m_opponent, underMouse() ? Mood::Glad : Mood::Calm);
    paintLevelDots(painter, {face.left(), height() * 0.77, length, length * 0.14});

    const qreal starLength = length * 0.46;
    const qreal starX = std::min(face.right() + starLength * 0.2, width() - starLength * 0.72);
    const QRectF star = centredSquare({starX, height() * 0.26}, starLength);
    if (m_hasStar)
        paintStar(painter, star);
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
