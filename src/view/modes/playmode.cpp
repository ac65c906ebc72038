#include "view/modes/playmode.h"

#include "ui_playpanel.h"
#include "view/modes/course/mapmode.h"
#include "view/modes/course/taskmode.h"
#include "view/modes/reviewmode.h"
#include "view/text/gamewords.h"
#include "view/text/lessonwords.h"

PlayMode::PlayMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::PlayPanel>())
    , m_match(context.model.match)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setGame(m_match.game());
    addUndoButton(m_ui->undoButton);
    addHintButton(m_ui->hintButton);
    addButton(m_ui->practiceButton, Icon::Cap);
    addButton(m_ui->levelButton, Icon::Play);
    addButton(m_ui->lessonButton, Icon::Cap);
    setWayOn(m_ui->playAgainButton, Icon::Again);
    replaceBackButton(m_ui->reviewButton, Icon::Lens);

    connect(m_ui->heading, &OpponentRow::chosen, this, &PlayMode::choose);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &Mode::wantsNewGame);
    connect(m_ui->practiceButton, &QPushButton::clicked, this,
            [this, context] { open(new MapMode(context)); });
    connect(m_ui->reviewButton, &QPushButton::clicked, this,
            [this, context] { open(new ReviewMode(context)); });
    connect(m_ui->levelButton, &QPushButton::clicked, this,
            [this] { choose(m_match.levelToOffer().value()); });
    connect(m_ui->lessonButton, &QPushButton::clicked, this, &PlayMode::openLesson);
    connect(&m_match, &Match::lineupChanged, this, [this] { present(); });
    connect(&m_match, &Match::scoreChanged, this, [this] { present(); });
    connect(&game(), &GameModel::finished, this, &PlayMode::cueStar);
}

PlayMode::~PlayMode() = default;

void PlayMode::choose(Opponent opponent)
{
    releaseFocus();
    emit said(Words::aloud(GameWords::opponent(opponent)));
    m_match.choose(opponent, m_match.playAs());
    present();
}

void PlayMode::openLesson()
{
    if (const std::optional<Lesson> lesson = lessonThatBeats(m_match.opponent()))
        open(new TaskMode(context(), *lesson, TaskMode::NewGame));
    else
        open(new MapMode(context(), MapMode::NeverLose));
}

void PlayMode::cueStar()
{
    if (m_match.hasEarnedStar())
        context().soundtrack.cue(m_match.hasEveryStar() ? Sound::Fanfare : Sound::Star);
}

void PlayMode::redo()
{
    m_match.redo();
    present(Narration::Board);
}

Scene PlayMode::plainScene(const CoachWords &) const
{
    const PlayerWords seated(m_match.lineup());
    Scene scene;
    scene.seated = seated;
    scene.canUndo = m_match.canUndo();
    scene.canRedo = m_match.canRedo();
    scene.spokenScore = seated.scoreSentence(m_match.score());
    if (game().board().isOver())
        describeEnd(scene);
    else
        describeTurn(scene);
    return scene;
}

void PlayMode::describeEnd(Scene &scene) const
{
    scene.result = resultOfGame();
    if (m_match.hasEarnedStar())
        describeStar(scene);
    else if (m_match.levelToOffer())
        scene.notice = tr("You keep winning. Ready for the next level?");
    else if (m_match.shouldOfferLesson() && m_match.opponent() == Opponent::Perfect)
        scene.notice = tr("Good try! The lessons show you how to get a draw.");
    else if (m_match.shouldOfferLesson())
        scene.notice = tr("Good try! A short lesson shows you how to beat it.");
    else if (scene.result.kind == Result::Loss)
        scene.notice = tr("Good try! Review shows where the game turned.");
}

void PlayMode::describeStar(Scene &scene) const
{
    const QString level = GameWords::level(m_match.opponent());
    scene.result.kind = Result::Star;
    scene.result.portrait = portraitOf(lineup().first, lineup());
    scene.notice = game().board().winner() ? tr("A star! Your first win against %1.").arg(level)
                                           : tr("A star! Your first draw against %1.").arg(level);
    if (m_match.hasEveryStar()) {
        scene.result.kind = Result::AllStars;
        scene.result.words = tr("All five stars!");
        scene.notice = tr("You have beaten four levels, and held Perfect to a draw.");
    }
}

void PlayMode::describeTurn(Scene &scene) const
{
    const Opponent opponent = m_match.opponent();
    const bool isNew = game().moves().size() < 2;
    scene.notice = noticeOfNewGame();
    if (opponent == Opponent::Human) {
        scene.prompt = game().moves().empty() ? tr("X starts.") : QString();
        // Until a game has been finished, someone may be waiting for a reply that will not come.
        if (isNew && model().storage.data().games.isEmpty())
            scene.tip = tr("Alone? Pick a face at the top to play the computer.");
    } else if (game().isComputersTurn()) {
        scene.prompt = tr("%1 is thinking…").arg(GameWords::level(opponent));
    } else if (isNew) {
        scene.prompt = tr("%1 is ready to play.").arg(GameWords::level(opponent));
        scene.tip = Words::paragraph({GameWords::skillOf(opponent), howToEarnStar()});
    }
}

QString PlayMode::howToEarnStar() const
{
    if (m_match.stars().contains(m_match.opponent()))
        return {};
    if (m_match.opponent() == Opponent::Perfect)
        return tr("A draw earns its star.");
    return tr("A win earns its star.");
}

QString PlayMode::noticeOfNewGame() const
{
    const PlayerWords seated(m_match.lineup());
    if (m_match.canBringBack())
        return tr("Undo brings back your unfinished game.");
    if (!seated.needNumbers() || !game().moves().empty())
        return {};
    if (m_match.swapsMarks()) {
        return tr("%1 is X this time, and starts. Your marks change after each game.")
            .arg(seated.badge(Mark::X));
    }
    return tr("%1 is X, and starts.").arg(seated.badge(Mark::X));
}

void PlayMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void PlayMode::updatePanel()
{
    const bool isOver = game().board().isOver();
    m_ui->heading->setChoice(m_match.opponent(), m_match.stars());
    m_ui->undoButton->offer(!isOver, m_match.canUndo());
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->offer(!isOver, canHint());
    m_ui->practiceButton->offer(!isOver);
    m_ui->playAgainButton->offer(isOver);
    m_ui->reviewButton->offer(isOver);
    updateOffers();
}

void PlayMode::updateOffers()
{
    const std::optional<Opponent> level = m_match.levelToOffer();
    if (level) {
        m_ui->levelButton->setText(tr("Play against %1").arg(GameWords::level(*level)));
        m_ui->levelButton->setPicture(*level);
    }
    m_ui->levelButton->offer(level.has_value());

    if (const std::optional<Lesson> lesson = lessonThatBeats(m_match.opponent()))
        m_ui->lessonButton->setText(tr("Lesson: %1").arg(LessonWords::of(*lesson).name));
    else
        m_ui->lessonButton->setText(tr("Lessons"));
    m_ui->lessonButton->offer(m_match.shouldOfferLesson());
}
