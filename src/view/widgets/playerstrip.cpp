#include "view/widgets/playerstrip.h"

#include "view/style/painting.h"
#include "view/text/gamewords.h"
#include "view/widgets/nameedit.h"
#include "view/widgets/playerbadge.h"
#include "view/widgets/scorelabel.h"

#include <QLabel>
#include <QPainter>

PlayerStrip::PlayerStrip(QWidget *parent)
    : QWidget(parent)
    , m_xBadge(new PlayerBadge(this))
    , m_swapButton(new PanelButton(this))
    , m_score(new ScoreLabel(this))
    , m_progress(new QLabel(this))
    , m_meters(new MeterView(this))
    , m_nameEdit(new NameEdit(this))
    , m_oBadge(new PlayerBadge(this))
{
    m_xBadge->setObjectName("xBadge");
    m_swapButton->setObjectName("swapButton");
    m_score->setObjectName("scoreLabel");
    m_progress->setObjectName("taskLabel");
    m_meters->setObjectName("meters");
    m_nameEdit->setObjectName("nameEdit");
    m_oBadge->setObjectName("oBadge");
    m_swapButton->setPicture(Icon::Swap);
    m_score->setTextFormat(Qt::PlainText);
    m_progress->setAlignment(Qt::AlignCenter);
    m_progress->setWordWrap(true);
    m_nameEdit->raise(); // it covers a card

    connect(m_swapButton, &QPushButton::clicked, this, &PlayerStrip::swapPressed);
    connect(m_nameEdit, &NameEdit::closed, this, &PlayerStrip::stoppedNaming);
    connect(m_nameEdit, &NameEdit::wantsAllPlayers, this, [this] { emit wantsAllPlayers(m_seat); });
    connect(m_nameEdit, &NameEdit::entered, this,
            [this](const QString &name) { emit named(m_seat, name); });
    for (const Mark mark : {Mark::X, Mark::O})
        connect(badgeOf(mark), &QPushButton::clicked, this,
                [this, mark] { emit badgePressed(mark); });
}

void PlayerStrip::setLook(const Look &look)
{
    if (look.meters.isEmpty() != m_look.meters.isEmpty())
        update();
    m_look = look;
    updateBadge(Mark::X);
    updateBadge(Mark::O);
    m_swapButton->setSpokenName(tr("Exchange X and O"));
    m_swapButton->setToolTip(m_swapButton->accessibleName());
    m_score->setScore(look.score.draws, look.players.score(look.score));
    m_progress->setText(look.progress);
    m_meters->setMeters(look.meters);
    arrange();
}

void PlayerStrip::setAboveBoard(bool isAboveBoard)
{
    m_isAboveBoard = isAboveBoard;
    updateBadge(Mark::X);
    updateBadge(Mark::O);
}

void PlayerStrip::updateBadge(Mark mark)
{
    const PlayerWords &players = m_look.players;
    PlayerBadge::Look look{.name = players.card(mark),
                           .portrait = portraitOf(mark, players.lineup())};
    if (mark == m_look.winner) {
        look.standing = PlayerBadge::Winner;
        look.portrait.mood = Mood::Glad;
    } else if (m_look.winner) {
        look.portrait.mood = Mood::Beaten;
    } else if (mark == m_look.toMove) {
        look.standing = PlayerBadge::ToMove;
        look.portrait.mood = Mood::Thinking;
    }
    if (m_look.progress.isEmpty())
        look.wins = mark == leftMark() ? m_look.score.wins : m_look.score.losses;
    look.isOnRight = mark != leftMark();
    look.isAboveBoard = m_isAboveBoard;
    look.canBeNamed = m_look.hasSeats && !players.isComputer(mark);
    badgeOf(mark)->setLook(look);
}

void PlayerStrip::askForName(Mark mark, const QStringList &offered)
{
    keepTypedName();
    m_seat = mark == leftMark() ? Seat::Left : Seat::Right;
    m_nameEdit->open(m_look.players.lineup().nameOf(mark),
                     tr("Name for %1").arg(GameWords::mark(mark)), offered);
    arrange();
}

void PlayerStrip::keepTypedName()
{
    m_nameEdit->finish(true);
}

void PlayerStrip::arrange()
{
    const QRect middle = arrangeCards();
    arrangeScore(middle);
    arrangeProgress(middle);
    const Mark beingNamed = m_seat == Seat::Left ? leftMark() : other(leftMark());
    m_nameEdit->setGeometry(PlayerBadge::cardIn(badgeOf(beingNamed)->geometry()).toRect());
}

// Returns the room that they leave.
QRect PlayerStrip::arrangeCards()
{
    const bool isLow = height() < ems(this, 4.4);
    int between = ems(this, isLow ? 5.6 : 4.4);
    if (!m_look.progress.isEmpty())
        between = ems(this, 7);
    const bool isLearning = !m_look.meters.isEmpty();
    const int card = isLearning ? width() * 42 / 100 : (width() - between) / 2;

    badgeOf(leftMark())->setGeometry(0, 0, card, height());
    badgeOf(leftMark())->show();
    badgeOf(other(leftMark()))->setGeometry(width() - card, 0, card, height());
    badgeOf(other(leftMark()))->setVisible(!isLearning);
    return rect()
           - (isLearning ? QMargins(card + ems(this, 0.6), 0, 0, 0) : QMargins(card, 0, card, 0));
}

// The button stands above the draws, or beside them where the strip is low.
void PlayerStrip::arrangeScore(const QRect &middle)
{
    const int length = std::min(ems(this, 2.7), height());
    QRect button = centredSquare(QRectF(middle).center(), length).toRect();
    QRect score = middle;
    if (m_look.hasSeats && height() < ems(this, 4.4)) {
        button.moveLeft(middle.left());
        score.setLeft(button.right() + 1);
    } else if (m_look.hasSeats) {
        button.moveTop(0);
        score.setTop(button.bottom() + 1);
        score.setBottom(height() - ems(this, 0.4));
    }
    m_swapButton->setGeometry(button);
    m_swapButton->offer(m_look.hasSeats);
    m_score->setGeometry(score);
    m_score->setVisible(m_look.progress.isEmpty());
}

void PlayerStrip::arrangeProgress(const QRect &middle)
{
    const bool hasMeters = !m_look.meters.isEmpty();
    const int margin = ems(this, hasMeters ? 0.5 : 0.2);
    QRect words = PlayerBadge::cardIn(middle).toRect() - QMargins(margin, 0, margin, 0);
    QRect meters = words;
    if (hasMeters && words.height() < ems(this, 3)) {
        words.setWidth(words.width() / 2);
        meters.setLeft(words.right() + 1);
    } else if (hasMeters) {
        words -= QMargins(0, words.height() / 14, 0, words.height() * 54 / 100);
        meters -= QMargins(0, words.bottom() + 1 - meters.top(), 0, meters.height() / 10);
    }
    m_meters->setGeometry(meters);
    m_meters->setVisible(hasMeters);
    m_progress->setGeometry(words);
    m_progress->setVisible(!m_look.progress.isEmpty());
    if (!m_look.progress.isEmpty())
        m_progress->setFont(shrunkToFit(font(), m_look.progress, words.size()));
}

// A learner's progress has a card of its own.
void PlayerStrip::paintEvent(QPaintEvent *)
{
    if (m_look.meters.isEmpty())
        return;
    QRectF card = PlayerBadge::cardIn(rect());
    card.setLeft(badgeOf(leftMark())->width() + ems(this, 0.6));
    QPainter painter(this);
    paintCard(painter, card, *this);
}
