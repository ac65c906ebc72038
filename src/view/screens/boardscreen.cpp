#include "view/screens/boardscreen.h"

#include "view/board/boardview.h"
#include "view/style/painting.h"
#include "view/widgets/confetti.h"
#include "view/widgets/panelbutton.h"

#include <QMimeData>

namespace {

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
    board.setModel(m_game);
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

    const CoachMessage coach = m_coach.message(game(), coachText()).value_or(state.coach);
    state.messages.coach = coach.text;
    state.board.overlay = coach.overlay;
    if (coach.stepCount > 1)
        state.scoreboard.title = tr("Step %1 of %2").arg(coach.step).arg(coach.stepCount);
    // In a game that takes moves, the highlight stays on the player whose turn it really is.
    if (!state.board.acceptsMoves && playerOfStep(coach))
        state.scoreboard.toMove = playerOfStep(coach);
    if (game().board().isOver())
        state.scoreboard.toMove.reset();

    const bool hasOwnVerdict = state.speech.isQuiz || !state.status.isEmpty();
    if (state.messages.result.kind == Result::None && !hasOwnVerdict)
        state.messages.result = resultOfGame();
    if (state.actions.isPlaying)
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
    context().board.setOptions(state.board);
    context().scoreboard.setState(state.scoreboard);
    if (state.messages.result.kind == Result::None) // the next game has begun
        context().confetti.stop();
}

void BoardScreen::arrangeContent(const ScreenLayout &layout)
{
    context().scoreboard.setAboveBoard(!layout.isWide());
    context().scoreboard.setGeometry(layout.scoreboard);
    // The buttons and the messages get some of the height that a square board has no use for.
    const int spare = height() - layout.middle.width() - ems(this, 11.4);
    const int minimum = height() < ems(this, 39) ? ems(this, 7) : layout.scaled(10, 14.6);
    placeAboveMessages(&context().board, layout, std::clamp(spare, minimum, ems(this, 16)));
}

CoachText BoardScreen::coachText() const
{
    return CoachText(context().settings.numbering(), PlayerText(lineup()), citesLadder());
}

Result BoardScreen::resultOfGame() const
{
    const Board board = game().board();
    if (!board.isOver())
        return {};
    const QString text = PlayerText(lineup()).result(board);
    const std::optional<Mark> winner = board.winner();
    if (!winner)
        return {Result::Draw, text};
    Avatar avatar = avatarOf(*winner, lineup());
    avatar.mood = Mood::Glad;
    return {winner == game().computer() ? Result::Loss : Result::Win, text, avatar};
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
    m_coach.ask(topic, game(), coachText());
    refresh(Narration::Coach);
}

void BoardScreen::addHintButton(PanelButton *button)
{
    addButton(button, Icon::Bulb);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, &BoardScreen::hint);
}

void BoardScreen::addCoachButton(PanelButton *button, Coach::Topic topic)
{
    addButton(button, topic == Coach::WhatGoesWrong ? Icon::Warning : Icon::Bulb);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, [this, topic] { explain(topic); });
}

void BoardScreen::addNextButton(PanelButton *button)
{
    addPrimaryButton(button, Icon::Next);
    connect(button, &QPushButton::clicked, this, &BoardScreen::onEnterPressed);
}

void BoardScreen::setCoachButtonText(PanelButton *button, Coach::Topic topic,
                                     const QString &text) const
{
    const bool hasMore = m_coach.hasMoreOn(topic, game(), coachText());
    button->setTextWithoutShrinking(hasMore ? tr("Next step") : text);
}

void BoardScreen::updateWhatGoesWrongButton(PanelButton *button, bool isMistake) const
{
    setCoachButtonText(button, Coach::WhatGoesWrong, tr("What goes wrong"));
    const bool isLost =
        isMistake && judge(game().boardBeforeLastMove(), game().moves().back()).isNowLost();
    button->setAvailable(isLost);
}
