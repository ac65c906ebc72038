#include "view/screens/review/retryscreen.h"

#include "core/solver.h"
#include "ui_retryscreen.h"
#include "view/text/gametext.h"

namespace {

bool isLost(const Position &position)
{
    return forecast(position.board()).outlook == Outlook::Loss;
}

int numberOfNextMove(const Position &position)
{
    return position.board().moveCount() + 1;
}

} // namespace

RetryScreen::RetryScreen(const Context &context, const Position &start,
                         std::optional<Lineup> players)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::RetryScreen>())
    , m_players(std::move(players))
    , m_computer(m_history.game(), context.model.computer)
{
    setUpForm(*m_ui);
    setGame(m_history);
    connect(&game(), &GameModel::finished, this, &RetryScreen::celebrateResult);
    addUndoButton(m_ui->undoButton);
    addHintButton(m_ui->hintButton);
    addButton(m_ui->earlierButton, Icon::Flag);
    addPrimaryButton(m_ui->tryAgainButton, Icon::Again);
    useSingleButtonRow();
    const bool hasTwoPeople = m_players && !m_players->computer;
    m_ui->titleLabel->setVisible(!hasTwoPeople);
    m_ui->perfectButton->setAvailable(hasTwoPeople);
    m_ui->perfectButton->setPicture(Opponent::Perfect);
    m_ui->togetherButton->setAvailable(hasTwoPeople);
    m_ui->togetherButton->setPicture(Icon::People);
    connect(m_ui->perfectButton, &QPushButton::clicked, this, [this] { choosePartner(false); });
    connect(m_ui->togetherButton, &QPushButton::clicked, this, [this] { choosePartner(true); });
    connect(m_ui->tryAgainButton, &QPushButton::clicked, this, [this] { startFrom(m_start); });
    connect(m_ui->earlierButton, &QPushButton::clicked, this,
            [this] { startFrom(lastChance().value()); });
    m_computer.setLevel(level());
    startFrom(start);
}

RetryScreen::~RetryScreen() = default;

Opponent RetryScreen::level() const
{
    return m_players && m_players->computer ? m_players->level : Opponent::Perfect;
}

Lineup RetryScreen::lineup() const
{
    if (m_isTogether)
        return m_players.value();
    Lineup lineup = BoardScreen::lineup();
    lineup.level = level();
    if (m_players)
        lineup.names = {m_players->nameOf(lineup.first)};
    return lineup;
}

void RetryScreen::redo()
{
    m_history.step(m_isTogether ? 1 : 2); // with the computer's reply
    refresh(Narration::Board);
}

void RetryScreen::startFrom(const Position &start)
{
    m_start = start;
    std::optional<Mark> computer;
    if (!m_isTogether)
        computer = other(m_start.board().turn());
    m_history.load({m_start}, computer);
    refresh(Narration::Everything);
}

void RetryScreen::choosePartner(bool isTogether)
{
    releaseFocus();
    if (isTogether == m_isTogether) {
        refresh();
        return;
    }
    m_isTogether = isTogether;
    startFrom(m_start);
}

QString RetryScreen::title() const
{
    return m_isTogether ? m_ui->togetherButton->text()
                        : tr("A game against %1").arg(GameText::name(level()));
}

// If the start is a lost position: the same player's latest turn that was not.
std::optional<Position> RetryScreen::lastChance() const
{
    Position earlier = m_start;
    while (isLost(earlier) && earlier.moves.size() >= 2) {
        earlier.moves = withoutLast(withoutLast(earlier.moves));
        if (!isLost(earlier))
            return earlier;
    }
    return std::nullopt;
}

void RetryScreen::describe(State &state) const
{
    state.scoreboard.title = tr("Not scored");
    state.actions.showsOwnGame = true;
    state.actions.canUndo = canUndo();
    state.actions.canRedo = m_history.canStep(1);
    if (!isAtStart())
        return;
    if (isLost(m_start))
        state.coach.brief = {tr("It is too late here."), tr("They can always win now.")};
    else
        state.coach.brief = {tr("Try another move!"), tr("This is just for fun.")};
    if (const std::optional<Position> chance = lastChance())
        state.messages.notice = tr("Move %1 was the last chance.").arg(numberOfNextMove(*chance));
}

void RetryScreen::updateButtons()
{
    const bool isOver = game().board().isOver();
    const std::optional<Position> chance = lastChance();
    m_ui->titleLabel->setText(title());
    m_ui->perfectButton->setChecked(!m_isTogether);
    m_ui->togetherButton->setChecked(m_isTogether);
    m_ui->earlierButton->setText(
        tr("Try from move %1").arg(numberOfNextMove(chance.value_or(m_start))));
    m_ui->earlierButton->setAvailable(chance && (isAtStart() || isOver));
    m_ui->undoButton->setAvailable(!isOver && m_ui->earlierButton->isHidden(), canUndo());
    setCoachButtonText(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->setAvailable(!isOver, canHint());
    m_ui->tryAgainButton->setAvailable(isOver);
}
