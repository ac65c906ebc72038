#include "view/widgets/messagearea.h"

#include "view/style/painting.h"
#include "view/widgets/bubblelabel.h"
#include "view/widgets/panelbutton.h"
#include "view/widgets/speakerview.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace {

// In ems.
constexpr qreal largestFont = 1.15;
constexpr qreal smallestFontWithFace = 0.9;
constexpr qreal smallestFont = 0.82;
constexpr qreal tailLength = 0.9;

bool hasPrize(const Result &result)
{
    return result.isPraise() || result.kind == Result::Star || result.kind == Result::AllStars;
}

Avatar speakerOf(const Messages &messages)
{
    if (messages.result.isPraise())
        return {.mood = Mood::Glad, .isCoach = true};
    if (!messages.coach.isEmpty() && !messages.speaker.isCoach)
        return {.isCoach = true};
    return messages.speaker;
}

} // namespace

MessageArea::MessageArea(QWidget *parent)
    : QWidget(parent)
    , m_face(new SpeakerView(this))
    , m_offerButton(new PanelButton(this))
    , m_resultLabel(new BubbleLabel("resultLabel", 1.6, this))
    , m_promptLabel(new BubbleLabel("promptLabel", 1.35, this))
    , m_coachLabel(new BubbleLabel("coachLabel", 1.35, this))
    , m_noticeLabel(new BubbleLabel("noticeLabel", 1, this))
    , m_feedbackLabel(new BubbleLabel("refusalLabel", 1, this))
    , m_warningLabel(new BubbleLabel("warningLabel", 1, this))
{
    m_offerButton->setObjectName("offerButton");
    m_offerButton->setPicture(Icon::Play);
    m_offerButton->setPrimary(true);
    m_offerButton->hide();
    connect(m_offerButton, &QPushButton::clicked, this, &MessageArea::offerAccepted);
}

void MessageArea::setMessages(const Messages &messages, const QString &feedback,
                              const QStringList &warnings)
{
    if (messages == m_messages && feedback == m_feedback && warnings == m_warnings)
        return;
    m_messages = messages;
    m_feedback = feedback;
    m_warnings = warnings;
    m_face->setSpeaker(speakerOf(messages), messages.result.kind);
    updateLabels();
    arrange();
}

void MessageArea::updateLabels()
{
    BubbleText prompt = m_messages.prompt;
    if (!m_messages.notice.isEmpty())
        prompt.line.clear();
    if (!m_messages.coach.isEmpty() || !m_feedback.isEmpty() || !m_warnings.isEmpty())
        prompt = {};

    m_resultLabel->setBubbleText({.headline = result().text});
    m_promptLabel->setBubbleText(prompt);
    m_coachLabel->setBubbleText(m_messages.coach);
    m_noticeLabel->setBubbleText({.line = m_messages.notice});
    m_feedbackLabel->setBubbleText({.line = m_feedback});
    m_warningLabel->setBubbleText({.line = m_warnings.join(u'\n')});

    const bool isOffering = !m_messages.offer.isEmpty() && !prompt.isEmpty();
    m_offerButton->updateAccessibleName(m_messages.offer);
    m_offerButton->setAvailable(isOffering);
    setCursor(isOffering ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QList<BubbleLabel *> MessageArea::visibleLabels() const
{
    QList labels{m_resultLabel, m_promptLabel,   m_coachLabel,
                 m_noticeLabel, m_feedbackLabel, m_warningLabel};
    labels.removeIf([](const BubbleLabel *label) { return label->isHidden(); });
    return labels;
}

// The text beside a person's picture is about them, not said by them.
bool MessageArea::hasBubble() const
{
    return !m_face->speaker().isPerson() || !m_warnings.isEmpty();
}

QRect MessageArea::roomForBubble(const Arrangement &arrangement) const
{
    const int taken = arrangement.face > 0 ? arrangement.face + ems(this, tailLength) : 0;
    return rect() - (arrangement.isStacked ? QMargins(0, 0, 0, taken) : QMargins(taken, 0, 0, 0));
}

// The prize is in the right margin.
QMargins MessageArea::padding(int face) const
{
    if (face == 0)
        return {ems(this, 0.3), 1, ems(this, 0.3), 1};
    const int side = ems(this, hasBubble() ? 1.1 : 0);
    const int top = std::min(ems(this, 0.8), height() / 16);
    const int prize = hasPrize(result()) ? std::min(face * 3 / 5, ems(this, 4.4)) : 0;
    return {side, top, side + prize, top};
}

QSize MessageArea::sizeOfLabels(int pixels, int maxWidth) const
{
    QSize total(0, 0);
    for (const BubbleLabel *label : visibleLabels()) {
        const QSize size = label->sizeFor(pixels, maxWidth);
        total = {std::max(total.width(), size.width()), total.height() + size.height()};
    }
    return total;
}

int MessageArea::minimumHeightFor(int width) const
{
    const QMargins margins = padding(0);
    const int textWidth = width - margins.left() - margins.right();
    return sizeOfLabels(ems(this, smallestFont), textWidth).grownBy(margins).height();
}

bool MessageArea::fitsAtFullSize(QSize size) const
{
    const QSize room = size.shrunkBy(padding(0));
    return sizeOfLabels(ems(this, largestFont), room.width()).height() <= room.height();
}

bool MessageArea::fits(const Arrangement &arrangement) const
{
    const QRect room = roomForBubble(arrangement) - padding(arrangement.face);
    const QSize needed = sizeOfLabels(arrangement.pixels, room.width());
    return needed.width() <= room.width() && needed.height() <= room.height();
}

// The first that fits: the face below the bubble, the face beside it, or no face.
MessageArea::Arrangement MessageArea::chooseArrangement() const
{
    const int largest = ems(this, largestFont);
    const int faceBelow = std::min(height() / 2, ems(this, 13));
    const int faceBeside = std::min({height(), width() / 4, ems(this, 8)});
    QList<Arrangement> choices;
    const bool isWideEnoughForFace = width() >= ems(this, 21);
    if (isWideEnoughForFace && height() >= ems(this, 13)) {
        choices.append({true, faceBelow, largest});
        choices.append({true, faceBelow, ems(this, 1)});
    }
    if (isWideEnoughForFace) {
        for (int pixels = largest; pixels >= ems(this, smallestFontWithFace); --pixels)
            choices.append({false, faceBeside, pixels});
    }
    for (int pixels = largest; pixels >= ems(this, smallestFont); --pixels)
        choices.append({false, 0, pixels});

    for (const Arrangement &choice : std::as_const(choices)) {
        if (fits(choice))
            return choice;
    }
    return choices.last();
}

void MessageArea::arrange()
{
    // A hidden area has no real size yet, and each font size that it tries takes time to load.
    if (!isVisible())
        return;
    m_arrangement = chooseArrangement();
    const auto [isStacked, face, pixels] = m_arrangement;
    const QMargins margins = padding(face);
    const QRect room = roomForBubble(m_arrangement);
    QSize text = sizeOfLabels(pixels, (room - margins).width());
    text.rwidth() += 2; // so that rounding cannot wrap the text again
    QSize bubble = text.grownBy(margins).boundedTo(room.size());
    if (hasBubble() && !isStacked)
        bubble = bubble.expandedTo({room.width(), face * 4 / 5});
    placeFaceAndBubble(bubble);

    const QRect inside = m_bubble - margins;
    const int top = m_bubble.top() + (m_bubble.height() - text.height()) / 2;
    placeLabels({inside.left(), top, inside.width(), text.height()});
    const int prize = std::min(margins.right() - margins.left(), m_bubble.height());
    const QPointF prizeCentre(inside.right() + margins.right() / 2.0, m_bubble.center().y());
    m_prize = centredSquare(prizeCentre, prize).toRect();
    update();
}

void MessageArea::placeFaceAndBubble(QSize bubble)
{
    const int face = m_arrangement.face;
    const QRect room = roomForBubble(m_arrangement);
    m_bubble = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, bubble, room);
    QRect faceRect(0, 0, face, face);
    if (m_arrangement.isStacked) {
        // The face stays where it is unless the bubble needs the room, so that it does not jump.
        const int raise = std::min(room.height() - bubble.height(), (height() - face) / 6);
        m_bubble.moveBottom(room.bottom() - raise);
        faceRect.moveTo((width() - face) / 2, height() - face - raise);
    } else {
        faceRect.moveTo(m_bubble.left() - room.left(), (height() - face) / 2);
    }
    m_face->setGeometry(faceRect);
    m_face->setVisible(face > 0 && !visibleLabels().isEmpty());

    const int button = std::min(face / 2, ems(this, 3));
    m_offerButton->setGeometry(faceRect.right() - button * 3 / 4, faceRect.bottom() - button,
                               button, button);
}

void MessageArea::placeLabels(const QRect &area)
{
    const int pixels = m_arrangement.pixels;
    int top = area.top();
    for (BubbleLabel *label : visibleLabels()) {
        label->setFont(withSize({}, pixels));
        label->setAlignment(Qt::AlignTop
                            | (m_arrangement.isStacked ? Qt::AlignHCenter : Qt::AlignLeft));
        label->setGeometry(area.left(), top, area.width(),
                           label->sizeFor(pixels, area.width()).height());
        top += label->height();
    }
    const std::optional<Mark> winner = result().winner;
    m_resultLabel->setHeadlineColor(winner ? Colors(palette()).of(*winner) : QColor());
}

void MessageArea::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasBubble() && !visibleLabels().isEmpty())
        paintBubble(painter);
    if (!m_prize.isEmpty())
        paintPrize(painter);
}

void MessageArea::paintBubble(QPainter &painter) const
{
    const Colors colors(palette());
    const QRectF bubble = inset(m_bubble, 0.5);
    const qreal radius = std::min<qreal>(ems(this, 1.4), bubble.height() / 3);
    QPainterPath shape;
    shape.addRoundedRect(bubble, radius, radius);
    if (m_face->isVisible()) {
        // The tail is half of a diamond, on the edge that is next to the face.
        const qreal reach = ems(this, tailLength) * 0.85;
        const QPointF base = m_arrangement.isStacked ? QPointF(bubble.center().x(), bubble.bottom())
                                                     : QPointF(bubble.left(), bubble.center().y());
        const QPolygonF diamond({{-reach, 0}, {0, -reach}, {reach, 0}, {0, reach}});
        QPainterPath tail;
        tail.addPolygon(diamond.translated(base));
        shape = shape.united(tail);
    }
    painter.setPen(colors.outline(1));
    painter.setBrush(m_warnings.isEmpty() ? colors.card : colors.tinted(colors.bad));
    painter.drawPath(shape);
}

void MessageArea::paintPrize(QPainter &painter) const
{
    const Colors colors(palette());
    const QRectF disc = inset(m_prize, m_prize.width() * 0.12);
    if (result().kind == Result::RightAnswer) {
        paintBadge(painter, disc, Badge::Tick, colors.good, colors.textColorOn(colors.good));
    } else if (result().kind == Result::Passed) {
        paintDisc(painter, disc, colors.good);
        paintIcon(painter, Icon::Cap, inset(disc, disc.width() * 0.2),
                  colors.textColorOn(colors.good));
    } else {
        paintStar(painter, m_prize);
    }
}

// A click anywhere on the face or the bubble accepts an offer.
void MessageArea::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        m_offerButton->click(); // which does nothing while it is disabled
}

bool MessageArea::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FontChange || type == QEvent::PaletteChange || type == QEvent::Resize
        || type == QEvent::Show)
        arrange();
    return QWidget::event(event);
}
