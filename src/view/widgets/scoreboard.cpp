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
    , m_meters(new MeterView(this))
    , m_nameEdit(new NameEdit(this))
    , m_oCard(new PlayerCard(this))
{
    m_xCard->setObjectName("xBadge");
    m_swapButton->setObjectName("swapButton");
    m_score->setObjectName("scoreLabel");
    m_progress->setObjectName("taskLabel");
    m_meters->setObjectName("meters");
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
    for (const Mark mark : {Mark::X, Mark::O})
        connect(cardOf(mark), &QPushButton::clicked, this,
                [this, mark] { emit cardClicked(mark); });
}

void Scoreboard::setState(const State &state)
{
    if (state.meters.isEmpty() != m_state.meters.isEmpty())
        update();
    m_state = state;
    updateCard(Mark::X);
    updateCard(Mark::O);
    m_swapButton->updateAccessibleName(tr("Exchange X and O"));
    m_swapButton->setToolTip(m_swapButton->accessibleName());
    m_score->setScore(state.score.draws, PlayerText(state.lineup).score(state.score));
    m_progress->setText(state.title);
    m_meters->setMeters(state.meters);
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
    PlayerCard::State state{.name = players.cardName(mark),
                            .avatar = avatarOf(mark, players.lineup())};
    if (mark == m_state.winner) {
        state.status = PlayerCard::Winner;
        state.avatar.mood = Mood::Glad;
    } else if (m_state.winner) {
        state.avatar.mood = Mood::Beaten;
    } else if (mark == m_state.toMove) {
        state.status = PlayerCard::ToMove;
        state.avatar.mood = Mood::Thinking;
    }
    if (m_state.title.isEmpty())
        state.wins = mark == leftMark() ? m_state.score.wins : m_state.score.losses;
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
    int between = ems(this, isShort ? 5.6 : 4.4);
    if (!m_state.title.isEmpty())
        between = ems(this, 7);
    const bool isLearning = !m_state.meters.isEmpty();
    const int card = isLearning ? width() * 42 / 100 : (width() - between) / 2;

    cardOf(leftMark())->setGeometry(0, 0, card, height());
    cardOf(leftMark())->show();
    cardOf(other(leftMark()))->setGeometry(width() - card, 0, card, height());
    cardOf(other(leftMark()))->setVisible(!isLearning);
    return rect()
           - (isLearning ? QMargins(card + ems(this, 0.6), 0, 0, 0) : QMargins(card, 0, card, 0));
}

// The swap button goes above the draws, or beside them if the scoreboard is short.
void Scoreboard::arrangeScore(const QRect &middle)
{
    const int length = std::min(ems(this, 2.7), height());
    QRect button = centredSquare(QRectF(middle).center(), length).toRect();
    QRect score = middle;
    if (m_state.canChangePlayers && height() < ems(this, 4.4)) {
        button.moveLeft(middle.left());
        score.setLeft(button.right() + 1);
    } else if (m_state.canChangePlayers) {
        button.moveTop(0);
        score.setTop(button.bottom() + 1);
        score.setBottom(height() - ems(this, 0.4));
    }
    m_swapButton->setGeometry(button);
    m_swapButton->setAvailable(m_state.canChangePlayers);
    m_score->setGeometry(score);
    m_score->setVisible(m_state.title.isEmpty());
}

void Scoreboard::arrangeProgress(const QRect &middle)
{
    const bool hasMeters = !m_state.meters.isEmpty();
    const int margin = ems(this, hasMeters ? 0.5 : 0.2);
    QRect label = PlayerCard::cardIn(middle).toRect() - QMargins(margin, 0, margin, 0);
    QRect meters = label;
    if (hasMeters && label.height() < ems(this, 3)) {
        label.setWidth(label.width() / 2);
        meters.setLeft(label.right() + 1);
    } else if (hasMeters) {
        label -= QMargins(0, label.height() / 14, 0, label.height() * 54 / 100);
        meters -= QMargins(0, label.bottom() + 1 - meters.top(), 0, meters.height() / 10);
    }
    m_meters->setGeometry(meters);
    m_meters->setVisible(hasMeters);
    m_progress->setGeometry(label);
    m_progress->setVisible(!m_state.title.isEmpty());
    if (!m_state.title.isEmpty())
        m_progress->setFont(shrunkToFit(font(), m_state.title, label.size()));
}

// A learner's progress has a card of its own.
void Scoreboard::paintEvent(QPaintEvent *)
{
    if (m_state.meters.isEmpty())
        return;
    QRectF card = PlayerCard::cardIn(rect());
    card.setLeft(cardOf(leftMark())->width() + ems(this, 0.6));
    QPainter painter(this);
    paintCard(painter, card, *this);
}
