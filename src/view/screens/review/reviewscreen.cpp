#include "view/screens/review/reviewscreen.h"

#include "model/textutils.h"
#include "ui_reviewscreen.h"
#include "view/screens/review/movebutton.h"
#include "view/screens/review/retryscreen.h"
#include "view/style/painting.h"
#include "view/text/gametext.h"

#include <QHBoxLayout>

namespace {

// A circle, unless the row is too narrow for all its buttons.
class RoundButton : public PanelButton
{
public:
    RoundButton(const QString &name, QLayout *row)
    {
        setObjectName(name);
        setAcceptsDoubleClick(true);
        row->addWidget(this);
    }

    QSize sizeHint() const override { return QSize(1, 1) * ems(this, 3); }
};

bool haveSamePlayers(const Lineup &a, const Lineup &b)
{
    return a.nameOf(Mark::X) == b.nameOf(Mark::X) && a.nameOf(Mark::O) == b.nameOf(Mark::O);
}

} // namespace

ReviewScreen::ReviewScreen(const Context &context)
    : ReviewScreen(context, context.model.match.game().moves(), context.model.match.lineupOfGame(),
                   LiveGame)
{
}

ReviewScreen::ReviewScreen(const Context &context, const Cells &moves, Lineup lineup, Source source)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::ReviewScreen>())
    , m_lineup(std::move(lineup))
    , m_source(source)
    , m_review(moves, m_lineup.computer)
{
    if (source == PastGame) // people know a game by its final board
        m_review.goTo(static_cast<int>(moves.size()) - 1);
    setUpForm(*m_ui);
    setGame(m_review.game());
    buildRowOfMoves();
    addButton(m_ui->turningButton, Icon::Flag);
    addWhyButton(m_ui->wrongButton);
    useSingleButtonRow();
    addPrimaryButton(m_ui->retryButton, Icon::Play);
    connect(m_ui->retryButton, &QPushButton::clicked, this, &ReviewScreen::tryAgain);
    connect(m_ui->turningButton, &QPushButton::clicked, this, &ReviewScreen::goToTurningPoint);
}

ReviewScreen::~ReviewScreen() = default;

void ReviewScreen::buildRowOfMoves()
{
    // So that the arrow keys and the buttons agree.
    m_ui->heading->setLayoutDirection(Qt::LeftToRight);
    auto *row = new QHBoxLayout(m_ui->heading);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addStretch();
    m_previous = new RoundButton(QStringLiteral("previousButton"), row);
    m_previous->setPicture(Icon::Back);
    for (int index = 0; index < 9; ++index) {
        auto *button = new MoveButton;
        button->setObjectName(QStringLiteral("move%1").arg(index + 1));
        button->setAcceptsDoubleClick(true);
        row->addWidget(button);
        button->setFocusPolicy(Qt::NoFocus); // the keys reach every move
        connect(button, &QPushButton::clicked, this, [this, index] { goTo(index); });
        m_moves.append(button);
    }
    m_next = new RoundButton(QStringLiteral("nextButton"), row);
    m_next->setPicture(Icon::Next);
    row->addStretch();
    m_ui->heading->setFocusProxy(m_next);

    connect(m_previous, &QPushButton::clicked, this, [this] { goTo(m_review.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_review.index() + 1); });
}

QString ReviewScreen::title() const
{
    if (m_source == PastGame)
        return tr("Past game");
    if (m_source == UnscoredGame)
        return tr("Not scored");
    if (m_source == PastedGame)
        return tr("Pasted game");
    return {};
}

void ReviewScreen::begin()
{
    updateButtons();
    if (offersTurningPoint())
        m_ui->turningButton->setFocus();
    else
        m_ui->heading->setFocus();
    refresh(Narration::StatusAndCoach);
}

// With Shift, the arrows still move around the board.
bool ReviewScreen::handleKey(int key)
{
    const QMap<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_PageUp, -1},  {Qt::Key_Home, -9},
                               {Qt::Key_Right, 1}, {Qt::Key_PageDown, 1}, {Qt::Key_End, 9}};
    if (!steps.contains(key))
        return false;
    goTo(m_review.index() + steps[key]);
    return true;
}

void ReviewScreen::goTo(int index)
{
    m_review.goTo(index);
    refresh(Narration::StatusAndCoach);
}

void ReviewScreen::goToTurningPoint()
{
    m_ui->heading->setFocus();
    goTo(m_review.turningPoint().value());
}

void ReviewScreen::tryAgain()
{
    const Position start{Board(), m_review.retryStart()};
    open(new RetryScreen(context(), start, m_lineup));
}

bool ReviewScreen::offersTurningPoint() const
{
    return game().board().isOver() && !m_review.isFlawless();
}

// Where the review of a flawless game opens.
bool ReviewScreen::isOnOpeningMove() const
{
    return m_review.index() == 0 || (m_source == PastGame && game().board().isOver());
}

void ReviewScreen::describe(State &state) const
{
    state.board.acceptsMoves = false;
    state.status =
        tr("Reviewing move %1 of %2").arg(m_review.index() + 1).arg(m_review.verdicts().size());
    state.scoreboard.title =
        title(); // the score has nothing to do with another game, or other people
    if (m_source == LiveGame && !haveSamePlayers(m_lineup, model().match.lineup()))
        state.scoreboard.title = tr("Past game");
    state.scoreboard.toMove = m_review.verdict().player;
    state.coach = reviewOf(m_review.verdict(), coachText());
    if (m_review.isFlawless() && isOnOpeningMove()) {
        const QString praise = game().computer() ? tr("You made no mistake in this game.")
                                                 : tr("Nobody made a mistake in this game.");
        state.coach.brief = {tr("Well played!"), praise};
        state.coach.text = TextUtils::paragraph({praise, state.coach.text});
    }
}

void ReviewScreen::updateButtons()
{
    updateRowOfMoves();
    m_ui->turningButton->setAvailable(offersTurningPoint());
    updateWhyButton(m_ui->wrongButton, !offersTurningPoint());
}

void ReviewScreen::updateRowOfMoves()
{
    m_previous->updateAccessibleName(tr("Previous move"));
    m_next->updateAccessibleName(tr("Next move"));
    for (int index = 0; index < m_moves.size(); ++index) {
        const bool wasPlayed = index < std::ssize(m_review.verdicts());
        m_moves[index]->setAvailable(wasPlayed);
        if (wasPlayed)
            updateMoveButton(index);
    }
}

void ReviewScreen::updateMoveButton(int index)
{
    const Verdict &verdict = m_review.verdicts().at(index);
    MoveButton::Note note = MoveButton::None;
    QString name = tr("Move %1, by %2");
    if (verdict.isMistake() || verdict.missedBlock) {
        note = MoveButton::Mistake;
        name = tr("Move %1, by %2: a mistake");
    } else if (verdict.kind == Verdict::WinsLate) {
        note = MoveButton::MissedFasterWin;
        name = tr("Move %1, by %2: a slower win");
    }
    MoveButton *button = m_moves[index];
    button->updateAccessibleName(name.arg(index + 1).arg(GameText::mark(verdict.player)));
    button->setMove(verdict.player, note, index == m_review.index());
    button->setToolTip(button->accessibleName());
}
