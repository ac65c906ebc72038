#include "view/widgets/scoreboard.h"

#include "view/style/painting.h"
#include "view/text/gametext.h"
#include "view/text/playertext.h"
#include "view/widgets/nameedit.h"
#include "view/widgets/playercard.h"
#include "view/widgets/scorelabel.h"

#include <QLabel>
#include <QPainter>

Scoreboard::Scoreboard(QWidget *parent)
    : QWidget(parent)
    , m_xCard(new PlayerCard(this))
    , m_swapButton(new PanelButton(this))
    , m_score(new ScoreLabel(this))
    , m_progress(new QLabel(this))
    , m_meter(new MeterView(this))
    , m_nameEdit(new NameEdit(this))
    , m_oCard(new PlayerCard(this))
{
    m_xCard->setObjectName("xBadge");
    m_swapButton->setObjectName("swapButton");
    m_score->setObjectName("scoreLabel");
    m_progress->setObjectName("taskLabel");
    m_meter->setObjectName("meters");
    m_nameEdit->setObjectName("nameEdit");
    m_oCard->setObjectName("oBadge");
    m_swapButton->setPicture(Icon::Swap);
    m_score->setTextFormat(Qt::PlainText);
    m_progress->setAlignment(Qt::AlignCenter);
    m_progress->setWordWrap(true);
    m_nameEdit->raise(); // it covers a card

    connect(m_swapButton, &QPushButton::clicked, this, &Scoreboard::swapPressed);
    connect(m_nameEdit, &NameEdit::closed, this, &Scoreboard::nameEditClosed);
    connect(m_nameEdit, &NameEdit::allPlayersRequested, this,
            [this] { emit allPlayersRequested(m_seat); });
    connect(m_nameEdit, &NameEdit::entered, this,
            [this](const QString &name) { emit named(m_seat, name); });
    connect(m_nameEdit, &NameEdit::renameRequested, this,
            [this](const QString &name) { emit renameRequested(m_seat, name); });
    for (const Mark mark : {Mark::X, Mark::O})
        connect(cardOf(mark), &QPushButton::clicked, this,
                [this, mark] { emit cardClicked(mark); });
}

void Scoreboard::setState(const State &state)
{
    if (state.meter.has_value() != m_state.meter.has_value())
        update();
    m_state = state;
    updateCard(Mark::X);
    updateCard(Mark::O);
    m_swapButton->updateAccessibleName(tr("Swap X and O"));
    m_swapButton->setToolTip(m_swapButton->accessibleName());
    m_score->setScore(state.score, PlayerText(state.lineup).score(state.score));
    m_progress->setText(state.title);
    m_meter->setMeter(state.meter.value_or(Meter()));
    arrange();
}

void Scoreboard::setAboveBoard(bool isAboveBoard)
{
    m_isAboveBoard = isAboveBoard;
    updateCard(Mark::X);
    updateCard(Mark::O);
}

void Scoreboard::updateCard(Mark mark)
{
    const PlayerText players(m_state.lineup);
    PlayerCard::State state{.name = players.displayName(mark),
                            .avatar = avatarOf(mark, players.lineup())};
    if (mark == m_state.winner) {
        state.status = PlayerCard::Winner;
        state.avatar.mood = Mood::Glad;
    } else if (mark == m_state.toMove) {
        state.status = PlayerCard::ToMove;
        state.avatar.mood = Mood::Thinking;
    }
    state.isOnRight = mark != leftMark();
    state.isAboveBoard = m_isAboveBoard;
    state.canBeNamed = m_state.canChangePlayers && !players.isComputer(mark);
    cardOf(mark)->setState(state);
}

void Scoreboard::askForName(Mark mark, const QStringList &knownNames)
{
    keepTypedName();
    m_seat = mark == leftMark() ? Seat::Left : Seat::Right;
    m_nameEdit->open(m_state.lineup.nameOf(mark), tr("Name for %1").arg(GameText::mark(mark)),
                     knownNames);
    arrange();
}

void Scoreboard::keepTypedName()
{
    m_nameEdit->finish(true);
}

void Scoreboard::arrange()
{
    const QRect middle = arrangeCards();
    arrangeScore(middle);
    arrangeProgress(middle);
    const Mark beingNamed = m_seat == Seat::Left ? leftMark() : other(leftMark());
    m_nameEdit->setGeometry(PlayerCard::cardIn(cardOf(beingNamed)->geometry()).toRect());
}

// Returns the remaining area.
QRect Scoreboard::arrangeCards()
{
    const bool isShort = height() < ems(this, 4.4);
    int between = ems(this, isShort ? 7.2 : 5.6);
    if (!m_state.title.isEmpty())
        between = ems(this, 7);
    const bool isLearning = m_state.meter.has_value();
    const int card = isLearning ? width() * 42 / 100 : (width() - between) / 2;

    cardOf(leftMark())->setGeometry(0, 0, card, height());
    cardOf(leftMark())->show();
    cardOf(other(leftMark()))->setGeometry(width() - card, 0, card, height());
    cardOf(other(leftMark()))->setVisible(!isLearning);
    return rect()
           - (isLearning ? QMargins(card + ems(this, 0.6), 0, 0, 0) : QMargins(card, 0, card, 0));
}

// With no score yet, the swap button is alone in the middle. Then it moves below the score, or
// beside it if the scoreboard is short.
void Scoreboard::arrangeScore(const QRect &middle)
{
    const bool hasScore = !m_state.score.isEmpty();
    const int length = std::min(ems(this, hasScore ? 2.2 : 3), height());
    const QRect card = PlayerCard::cardIn(middle).toRect();
    QRect button = centredSquare(QRectF(card).center(), length).toRect();
    QRect score = middle;
    if (!m_state.canChangePlayers) {
        score = card;
    } else if (!hasScore) {
        button.moveTop(std::max(button.top(), 0));
        score.setRight(button.left() - 1);
    } else if (height() < ems(this, 4.4)) {
        button.moveRight(middle.right());
        score.setRight(button.left() - 1);
    } else {
        button.moveBottom(middle.bottom());
        score.setBottom(button.top() - 1);
    }
    m_swapButton->setGeometry(button);
    m_swapButton->setAvailable(m_state.canChangePlayers);
    m_score->setGeometry(score);
    m_score->setVisible(m_state.title.isEmpty() && !m_state.meter);
}

void Scoreboard::arrangeProgress(const QRect &middle)
{
    const bool hasMeter = m_state.meter.has_value();
    const bool hasBoth = hasMeter && !m_state.title.isEmpty();
    const int margin = ems(this, hasMeter ? 0.5 : 0.2);
    QRect label = PlayerCard::cardIn(middle).toRect() - QMargins(margin, 0, margin, 0);
    QRect meter = label;
    if (hasBoth && label.height() < ems(this, 3)) {
        label.setWidth(label.width() / 2);
        meter.setLeft(label.right() + 1);
    } else if (hasBoth) {
        label -= QMargins(0, label.height() / 14, 0, label.height() * 54 / 100);
        meter -= QMargins(0, label.bottom() + 1 - meter.top(), 0, meter.height() / 10);
    }
    m_meter->setGeometry(meter);
    m_meter->setVisible(hasMeter);
    m_progress->setGeometry(label);
    m_progress->setVisible(!m_state.title.isEmpty());
    if (!m_state.title.isEmpty())
        m_progress->setFont(shrunkToFit(font(), m_state.title, label.size()));
}

// A learner's progress has a card of its own.
void Scoreboard::paintEvent(QPaintEvent *)
{
    if (!m_state.meter)
        return;
    QRectF card = PlayerCard::cardIn(rect());
    card.setLeft(cardOf(leftMark())->width() + ems(this, 0.6));
    QPainter painter(this);
    paintCard(painter, card, *this);
}
