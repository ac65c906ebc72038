#include "view/screens/boardscreen.h"

#include "view/board/boardview.h"
#include "view/screens/feedback.h"
#include "view/style/painting.h"
#include "view/widgets/confetti.h"
#include "view/widgets/panelbutton.h"

#include <QMimeData>

namespace {

// Enter may have been meant as a move, so it starts nothing until the result has been seen.
constexpr int enterDelayMs = 1000;

bool namesCells(const QString &text)
{
    return std::any_of(text.begin(), text.end(), [](QChar each) { return each.isDigit(); });
}

// Whose move the coach is talking about, if it is stepping through a line of play.
std::optional<Mark> playerOfStep(const CoachMessage &message)
{
    for (const auto &[cell, preview] : message.overlay.previews) {
        if (message.step > 0 && preview.step == message.step)
            return preview.mark;
    }
    return std::nullopt;
}

} // namespace

BoardScreen::BoardScreen(const Context &context)
    : Screen(context)
{
}

void BoardScreen::setGame(GameModel &game)
{
    m_game = &game;
    connect(&game, &GameModel::changed, this, &BoardScreen::onGameChanged);
}

void BoardScreen::setGame(Exploration &exploration)
{
    m_game = &exploration.game();
    connect(&exploration, &Exploration::changed, this, &BoardScreen::onGameChanged);
}

void BoardScreen::onGameChanged()
{
    m_enterDelay.setRemainingTime(enterDelayMs);
    m_coach.clear(); // what it said was about another position
    refresh();
}

// The board is shared, so only the active screen listens to it.
void BoardScreen::setActive(bool isActive)
{
    Screen::setActive(isActive);
    setPaused(!isActive);
    while (!m_boardConnections.isEmpty())
        disconnect(m_boardConnections.takeLast());
    if (!isActive)
        return;

    BoardView &board = context().board;
    board.show();
    context().scoreboard.setVisible(m_hasScoreboard);
    m_boardConnections = {connect(&board, &BoardView::cellPicked, this, &BoardScreen::onCellPicked),
                          connect(&board.keyboard(), &BoardKeyboard::enterPressed, this,
                                  &BoardScreen::onEnterPressed)};
}

Lineup BoardScreen::lineup() const
{
    const std::optional<Mark> computer = game().computer();
    return {.computer = computer, .first = computer ? other(*computer) : Mark::X};
}

BoardScreen::State BoardScreen::ordinaryState() const
{
    const Settings &settings = context().settings;
    State state;
    state.lineup = lineup();
    state.messages = messagesAboutGame();
    state.actions.canCopy = true;
    state.board.showsNumbers = settings.showsNumbers();
    state.board.isAnimated = settings.isAnimated();
    state.board.numbering = settings.numbering();
    state.scoreboard.lineup = lineup();
    state.scoreboard.toMove = game().board().turn();
    state.scoreboard.winner = game().board().winner();
    state.scoreboard.score = model().match.score();
    return state;
}

// The subclass's state, plus the coach's message and the values derived from both.
BoardScreen::State BoardScreen::fullState() const
{
    State state = ordinaryState();
    describe(state);

    const CoachMessage coach = m_coach.message({game(), coachText(), state.coach});
    state.messages.coach = coach.bubble();
    state.speech.coach = coach.text;
    const bool coachNamesCell = coach.brief.isEmpty() && namesCells(coach.text);
    const bool feedbackNamesCell = namesCells(context().feedback.text());
    if (coachNamesCell || feedbackNamesCell)
        state.board.showsNumbers = true;
    state.board.overlay = coach.overlay;
    if (coach.stepCount > 1)
        state.scoreboard.title = tr("Step %1 of %2").arg(coach.step).arg(coach.stepCount);
    // In a game that takes moves, the highlight stays on the player whose turn it really is.
    if (!state.board.acceptsMoves && playerOfStep(coach))
        state.scoreboard.toMove = playerOfStep(coach);
    if (game().board().isOver())
        state.scoreboard.toMove.reset();

    // A screen with its own status is not about who wins.
    const bool isAboutTheGame = !state.speech.isQuiz && state.status.isEmpty();
    if (!isAboutTheGame) {
        state.messages.prompt = {};
        state.messages.speaker = {.isCoach = true};
        if (!state.messages.result.isPraise())
            state.messages.result = {};
    }
    if (state.actions.showsOwnGame)
        state.board.showsOutlook = context().settings.showsOutlook();
    state.speech.heading = state.speech.isQuiz ? state.status : state.scoreboard.title;
    state.actions.canHint = state.board.acceptsMoves && canHint();
    state.actions.canResetScore =
        state.scoreboard.title.isEmpty() && !state.scoreboard.score.isEmpty();
    return state;
}

void BoardScreen::updateWidgets()
{
    updateButtons();
    const State state = fullState();
    context().board.setModelAndOptions(m_game, state.board);
    context().scoreboard.setState(state.scoreboard);
    if (state.messages.result.kind == Result::None) // the next game has begun
        context().confetti.stop();
}

void BoardScreen::arrangeContent(const ScreenLayout &layout)
{
    context().scoreboard.setAboveBoard(!layout.isWide());
    context().scoreboard.setGeometry(layout.scoreboard);
    // The buttons and the messages get some of the height that a square board has no use for.
    const int spare = height() - layout.middle.width() - ems(this, 12.3);
    const int minimum = height() < ems(this, 39) ? ems(this, 7) : layout.scaled(8.8, 14.6);
    placeAboveMessages(&context().board, layout, std::clamp(spare, minimum, ems(this, 16)));
}

CoachText BoardScreen::coachText() const
{
    return CoachText(context().settings.numbering(), PlayerText(lineup()), citesLadder());
}

Coach::Situation BoardScreen::situation() const
{
    State state = ordinaryState();
    describe(state);
    return {game(), coachText(), state.coach};
}

// The turn or the result, beside the opponent's face or the picture of the person concerned.
Messages BoardScreen::messagesAboutGame() const
{
    const Board board = game().board();
    const Lineup players = lineup();
    const std::optional<Mark> winner = board.winner();
    Messages messages;
    if (!players.computer)
        messages.speaker = avatarOf(winner.value_or(board.turn()), players);
    else if (players.level != Opponent::Human)
        messages.speaker = avatarOf(*players.computer, players);

    if (!board.isOver()) {
        messages.prompt.headline = PlayerText(players).turnWithoutMark(board.turn());
        messages.speaker.mood = game().isComputersTurn() ? Mood::Thinking : Mood::Calm;
        return messages;
    }
    messages.result = {Result::Draw, PlayerText(players).outcome(board), winner};
    if (winner) {
        const bool hasComputerWon = winner == players.computer;
        messages.result.kind = hasComputerWon ? Result::Loss : Result::Win;
        messages.speaker.mood = hasComputerWon ? Mood::Glad : Mood::Beaten;
    }
    return messages;
}

bool BoardScreen::handleKey(int key)
{
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isOnBoard = context().board.isAncestorOf(window()->focusWidget());
    const bool hasSeenResult = game().board().isOver() && m_enterDelay.hasExpired();
    if (!isEnter || !isOnBoard || !hasSeenResult || !state().actions.showsOwnGame)
        return false;
    pressPrimaryButton();
    return true;
}

// Holds both an image and text, so the pasting program can choose.
QMimeData *BoardScreen::copyData() const
{
    auto *mimeData = new QMimeData;
    mimeData->setText(Notation::write(game().position(), context().settings.numbering()));
    mimeData->setImageData(context().board.picture());
    return mimeData;
}

void BoardScreen::takeFocus()
{
    context().board.setFocus();
}

void BoardScreen::focusCell(Cell cell) const
{
    context().board.keyboard().focusCell(cell);
}

bool BoardScreen::handleTyping(const QKeyEvent &event)
{
    return context().board.keyboard().handleTyping(event);
}

bool BoardScreen::canHint() const
{
    const Board board = game().board();
    return !board.isOver() && !whyImpossible(board) && !game().isComputersTurn();
}

void BoardScreen::hint()
{
    recordHelpUsed();
    if (!m_coach.isExplaining(Coach::Hint))
        focusCell(hintFor(game().board()).move);
    explain(Coach::Hint);
}

void BoardScreen::explain(Coach::Topic topic)
{
    m_coach.ask(topic, situation());
    refresh(Narration::Coach);
}

void BoardScreen::addHintButton(PanelButton *button)
{
    addButton(button, Icon::Bulb);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, &BoardScreen::hint);
}

void BoardScreen::addWhyButton(PanelButton *button)
{
    addButton(button, Icon::Question);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, [this] { explain(Coach::Why); });
}

void BoardScreen::addNextButton(PanelButton *button)
{
    addPrimaryButton(button, Icon::Next);
    connect(button, &QPushButton::clicked, this, &BoardScreen::onEnterPressed);
}

void BoardScreen::setCoachButtonText(PanelButton *button, Coach::Topic topic,
                                     const QString &text) const
{
    const Coach::Situation now = situation();
    const bool hasMore = m_coach.hasMoreOn(topic, now);
    const bool isWhyNext = hasMore && !m_coach.message(now).brief.isEmpty();
    if (isWhyNext)
        button->setTextWithoutShrinking(tr("Why?"));
    else
        button->setTextWithoutShrinking(hasMore ? tr("Next step") : text);

    button->setPicture(hasMore || topic == Coach::Why ? Icon::Question : Icon::Bulb);
}

void BoardScreen::updateWhyButton(PanelButton *button, bool isVisible) const
{
    setCoachButtonText(button, Coach::Why, tr("Why?"));
    button->setAvailable(isVisible);
}
