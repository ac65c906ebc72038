#include "view/screens/play/playscreen.h"

#include "ui_playscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/course/lessonscreen.h"
#include "view/screens/play/reaction.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playersscreen.h"
#include "view/screens/review/reviewscreen.h"
#include "view/text/chatter.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"
#include "view/widgets/confetti.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/screenreader.h"

PlayScreen::PlayScreen(const Context &context)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::PlayScreen>())
    , m_match(context.model.match)
{
    setUpForm(*m_ui);
    setGame(m_match.game());
    addUndoButton(m_ui->undoButton);
    addHintButton(m_ui->hintButton);
    addButton(m_ui->practiceButton, Icon::Cap);
    addPrimaryButton(m_ui->playAgainButton, Icon::Again);
    addPrimaryButton(m_ui->levelButton, Icon::Play);
    addPrimaryButton(m_ui->lessonButton, Icon::Cap);
    useSingleButtonRow();
    replaceBackButton(m_ui->reviewButton, Icon::Lens);

    connect(m_ui->heading, &OpponentRow::chosen, this, &PlayScreen::choose);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &Screen::startNewGame);
    connect(m_ui->practiceButton, &QPushButton::clicked, this,
            [this, context] { open(new LessonListScreen(context)); });
    connect(m_ui->reviewButton, &QPushButton::clicked, this,
            [this, context] { open(new ReviewScreen(context)); });
    connect(m_ui->levelButton, &QPushButton::clicked, this,
            [this] { choose(m_match.levelToOffer().value()); });
    connect(m_ui->lessonButton, &QPushButton::clicked, this, &PlayScreen::openLesson);
    connect(&m_match, &Match::changed, this, [this] { refresh(); });
    connect(&m_match, &Match::resultRecorded, this, &PlayScreen::onResultRecorded);
    connect(&context.messages, &MessageArea::offerAccepted, this,
            [this] { choose(Opponent::Beginner); });
    connectScoreboard();
}

PlayScreen::~PlayScreen() = default;

void PlayScreen::choose(Opponent opponent)
{
    releaseFocus();
    say(TextUtils::asSentences(GameText::opponent(opponent)));
    m_match.choose(opponent, m_match.playAs());
    refresh();
}

void PlayScreen::openLesson()
{
    open(new LessonScreen(context(), m_match.lessonToOffer().value(), LessonScreen::NewGame));
}

void PlayScreen::connectScoreboard()
{
    const Scoreboard *scoreboard = &context().scoreboard;
    connect(scoreboard, &Scoreboard::cardClicked, this, &PlayScreen::askForName);
    connect(scoreboard, &Scoreboard::named, this, &PlayScreen::selectPlayerByName);
    connect(scoreboard, &Scoreboard::renameRequested, &context().playerPrompts,
            &PlayerPrompts::askToRename);
    connect(scoreboard, &Scoreboard::nameEditClosed, this, [this] { refresh(); });
    connect(scoreboard, &Scoreboard::swapPressed, this, &PlayScreen::exchangeMarks);
    connect(scoreboard, &Scoreboard::allPlayersRequested, this,
            [this](Seat seat) { open(new PlayersScreen(context(), seat)); });
}

void PlayScreen::askForName(Mark mark)
{
    context().scoreboard.askForName(mark, model().roster.names());
}

void PlayScreen::finishNameEdit()
{
    context().playerPrompts.setCanAsk(false);
    context().scoreboard.keepTypedName();
    context().playerPrompts.setCanAsk(true);
}

void PlayScreen::selectPlayerByName(Seat seat, const QString &name)
{
    context().playerPrompts.selectPlayerByName(
        seat, name, [this] { say(PlayerText(m_match.lineup()).whoPlays()); });
}

void PlayScreen::exchangeMarks()
{
    takeFocus();
    m_match.exchangeMarks();
    context().screenReader.sayFirst(PlayerText(m_match.lineup()).whoPlays());
}

void PlayScreen::onResultRecorded()
{
    refresh();
    celebrateResult();
    if (m_match.hasEarnedStar())
        celebrateStar();
    const ScreenState now = state();
    say(TextUtils::paragraph({now.messages.notice, now.speech.score}));
}

void PlayScreen::celebrateStar()
{
    context().soundEffects.queue(m_match.hasEveryStar() ? Sound::Fanfare : Sound::Star);
    say(m_match.hasEveryStar() ? tr("All five stars!") : starNews());
    if (!context().settings.isAnimated())
        return;
    const MessageArea &messages = context().messages;
    const QRect prize = messages.prizeRect().translated(messages.mapTo(window(), QPoint()));
    context().confetti.sendStar(prize, m_ui->heading->starRectOf(m_match.opponent()));
}

QString PlayScreen::starNews() const
{
    return tr("You won %1's star!").arg(GameText::name(m_match.opponent()));
}

void PlayScreen::redo()
{
    m_match.redo();
    refresh(Narration::Board);
}

void PlayScreen::describe(State &state) const
{
    const PlayerText players(m_match.lineup());
    state.scoreboard.lineup = m_match.lineup();
    state.scoreboard.canChangePlayers = true;
    // A player selected after the game ended is not its winner.
    const std::optional<Mark> winner = game().board().winner();
    if (winner && players.displayName(*winner) != PlayerText(lineup()).displayName(*winner))
        state.scoreboard.winner.reset();
    state.actions.showsOwnGame = true;
    state.actions.canUndo = m_match.canUndo();
    state.actions.canRedo = m_match.canRedo();
    state.speech.score = players.scoreSentence(m_match.score());
    if (game().board().isOver())
        describeEnd(state);
    else
        describeTurn(state);
}

void PlayScreen::describeEnd(State &state) const
{
    if (m_match.hasEarnedStar())
        describeStar(state);
    else if (m_match.levelToOffer())
        state.messages.notice = tr("You keep winning! Try someone harder.");
    else if (m_match.lessonToOffer() == Lesson::MakeFork)
        state.messages.notice = tr("So many draws! Learn a trick to win.");
    else if (m_match.lessonToOffer())
        state.messages.notice = tr("Good try! A short lesson can help.");
    else if (isOpponentTalking())
        state.messages.prompt.line =
            remarkOnResult(game(), m_match.opponent(), m_match.score().games());
}

void PlayScreen::describeStar(State &state) const
{
    state.messages.result.kind = Result::Star;
    state.messages.speaker.mood = Mood::Glad;
    state.messages.prompt.line =
        isOpponentTalking() ? Chatter::of(m_match.opponent()).whenGivingStar : starNews();
    if (m_match.hasEveryStar())
        state.messages.result = {Result::AllStars, tr("All five stars!")};
}

void PlayScreen::describeTurn(State &state) const
{
    const Opponent opponent = m_match.opponent();
    const bool isNewGame = game().moves().size() < 2;
    state.messages.notice = noticeOfNewGame();
    // Until a game has been finished, someone may be waiting for a reply that will not come.
    if (opponent == Opponent::Human && isNewGame && !model().scores.hasAnyGame()
        && state.messages.notice.isEmpty()) {
        state.messages.speaker = {.level = Opponent::Beginner, .mood = Mood::Glad};
        state.messages.prompt = {tr("Just you?"), tr("Click me to play!")};
        state.messages.offer = tr("Play %1").arg(GameText::name(Opponent::Beginner));
    }
    if (!isOpponentTalking())
        return;

    const bool hasStar = m_match.stars().contains(opponent);
    if (isNewGame && !hasStar) {
        state.messages.prompt = Chatter::of(opponent).greeting;
    } else if (const std::optional<Reaction> reaction = reactionToMove(game(), opponent)) {
        state.messages.prompt = reaction->text;
        state.messages.speaker.mood = reaction->mood;
    } else if (!game().isComputersTurn()) {
        state.messages.prompt = {Chatter::of(opponent).whenWaiting};
    }
}

bool PlayScreen::isOpponentTalking() const
{
    return m_match.opponent() != Opponent::Human && context().settings.hasChatter();
}

QString PlayScreen::noticeOfNewGame() const
{
    const PlayerText players(m_match.lineup());
    if (m_match.canRestoreSuspended())
        return tr("Undo brings back your unfinished game.");
    if (!players.needNumbers() || !game().moves().empty())
        return {};
    if (m_match.swapsMarks()) {
        return tr("%1 is X this time, and starts. You swap X and O each game.")
            .arg(players.displayName(Mark::X));
    }
    return tr("%1 is X, and starts.").arg(players.displayName(Mark::X));
}

void PlayScreen::updateButtons()
{
    const bool isOver = game().board().isOver();
    m_ui->heading->setChoice(m_match.opponent(), m_match.stars());
    m_ui->undoButton->setAvailable(!isOver, m_match.canUndo());
    setCoachButtonText(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->setAvailable(!isOver, canHint());
    m_ui->practiceButton->setAvailable(!isOver);
    m_ui->playAgainButton->setAvailable(isOver);
    m_ui->reviewButton->setAvailable(isOver);
    updateOffers();
}

// An offer becomes the primary button, and Play again moves over for it.
void PlayScreen::updateOffers()
{
    const std::optional<Opponent> level = m_match.levelToOffer();
    if (level) {
        m_ui->levelButton->setText(tr("Play %1").arg(GameText::name(*level)));
        m_ui->levelButton->setPicture(*level);
    }
    m_ui->levelButton->setAvailable(level.has_value());

    const std::optional<Lesson> lesson = m_match.lessonToOffer();
    if (lesson)
        m_ui->lessonButton->setText(LessonText::of(*lesson).name);
    m_ui->lessonButton->setAvailable(lesson.has_value());

    const bool hasOffer = level || lesson;
    m_ui->playAgainButton->setPrimary(!hasOffer);
    m_ui->playAgainButton->setText(hasOffer ? tr("Again") : tr("Play again"));
}
