#include "view/screens/play/playscreen.h"

#include "ui_playscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/course/lessonscreen.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playersscreen.h"
#include "view/screens/review/reviewscreen.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"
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
    addButton(m_ui->levelButton, Icon::Play);
    addButton(m_ui->lessonButton, Icon::Cap);
    addPrimaryButton(m_ui->playAgainButton, Icon::Again);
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
    if (const std::optional<Lesson> lesson = lessonThatBeats(m_match.opponent()))
        open(new LessonScreen(context(), *lesson, LessonScreen::NewGame));
    else
        open(new LessonListScreen(context(), LessonListScreen::NeverLose));
}

void PlayScreen::connectScoreboard()
{
    const Scoreboard *scoreboard = &context().scoreboard;
    connect(scoreboard, &Scoreboard::cardClicked, this, &PlayScreen::askForName);
    connect(scoreboard, &Scoreboard::named, this, &PlayScreen::selectPlayerByName);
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
        context().soundEffects.queue(m_match.hasEveryStar() ? Sound::Fanfare : Sound::Star);

    const ScreenState now = state();
    if (now.messages.result.kind == Result::AllStars)
        say(now.messages.result.text);
    say(TextUtils::paragraph({now.messages.notice, now.speech.score}));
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
    state.actions.isPlaying = true;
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
    state.messages.result = resultOfGame();
    if (m_match.hasEarnedStar())
        describeStar(state);
    else if (m_match.levelToOffer())
        state.messages.notice = tr("You keep winning. Ready for the next level?");
    else if (m_match.shouldOfferLesson() && m_match.opponent() == Opponent::Perfect)
        state.messages.notice = tr("Good try! The lessons show you how to get a draw.");
    else if (m_match.shouldOfferLesson())
        state.messages.notice = tr("Good try! A short lesson shows you how to beat it.");
    else if (state.messages.result.kind == Result::Loss)
        state.messages.notice = tr("Good try! Review shows where the game turned.");
}

void PlayScreen::describeStar(State &state) const
{
    const QString level = GameText::level(m_match.opponent());
    state.messages.result.kind = Result::Star;
    state.messages.result.avatar = avatarOf(lineup().first, lineup());
    state.messages.notice = game().board().winner()
                                ? tr("A star! Your first win against %1.").arg(level)
                                : tr("A star! Your first draw against %1.").arg(level);
    if (m_match.hasEveryStar()) {
        state.messages.result.kind = Result::AllStars;
        state.messages.result.text = tr("All five stars!");
        state.messages.notice = tr("You have beaten four levels, and held Perfect to a draw.");
    }
}

void PlayScreen::describeTurn(State &state) const
{
    const Opponent opponent = m_match.opponent();
    const bool isNew = game().moves().size() < 2;
    state.messages.notice = noticeOfNewGame();
    if (opponent == Opponent::Human) {
        state.messages.prompt = game().moves().empty() ? tr("X starts.") : QString();
        // Until a game has been finished, someone may be waiting for a reply that will not come.
        if (isNew && !model().scores.hasAnyGame())
            state.messages.tip = tr("Alone? Pick a face at the top to play the computer.");
    } else if (game().isComputersTurn()) {
        state.messages.prompt = tr("%1 is thinking…").arg(GameText::level(opponent));
    } else if (isNew) {
        state.messages.prompt = tr("%1 is ready to play.").arg(GameText::level(opponent));
        state.messages.tip = TextUtils::paragraph({GameText::skillOf(opponent), howToEarnStar()});
    }
}

QString PlayScreen::howToEarnStar() const
{
    if (m_match.stars().contains(m_match.opponent()))
        return {};
    if (m_match.opponent() == Opponent::Perfect)
        return tr("A draw earns its star.");
    return tr("A win earns its star.");
}

QString PlayScreen::noticeOfNewGame() const
{
    const PlayerText players(m_match.lineup());
    if (m_match.canRestoreSuspended())
        return tr("Undo brings back your unfinished game.");
    if (!players.needNumbers() || !game().moves().empty())
        return {};
    if (m_match.swapsMarks()) {
        return tr("%1 is X this time, and starts. Your marks change after each game.")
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

void PlayScreen::updateOffers()
{
    const std::optional<Opponent> level = m_match.levelToOffer();
    if (level) {
        m_ui->levelButton->setText(tr("Play against %1").arg(GameText::level(*level)));
        m_ui->levelButton->setPicture(*level);
    }
    m_ui->levelButton->setAvailable(level.has_value());

    if (const std::optional<Lesson> lesson = lessonThatBeats(m_match.opponent()))
        m_ui->lessonButton->setText(tr("Lesson: %1").arg(LessonText::of(*lesson).name));
    else
        m_ui->lessonButton->setText(tr("Lessons"));
    m_ui->lessonButton->setAvailable(m_match.shouldOfferLesson());
}
