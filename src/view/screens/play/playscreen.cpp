#include "view/screens/play/playscreen.h"

#include "ui_playscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/course/lessonscreen.h"
#include "view/screens/review/reviewscreen.h"
#include "view/text/gametext.h"
#include "view/text/lessontext.h"

PlayScreen::PlayScreen(const Context &context)
    : Screen(context)
    , m_ui(std::make_unique<Ui::PlayScreen>())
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
    setPrimaryButton(m_ui->playAgainButton, Icon::Again);
    replaceBackButton(m_ui->reviewButton, Icon::Lens);

    connect(m_ui->heading, &OpponentRow::chosen, this, &PlayScreen::choose);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &Screen::wantsNewGame);
    connect(m_ui->practiceButton, &QPushButton::clicked, this,
            [this, context] { open(new LessonListScreen(context)); });
    connect(m_ui->reviewButton, &QPushButton::clicked, this,
            [this, context] { open(new ReviewScreen(context)); });
    connect(m_ui->levelButton, &QPushButton::clicked, this,
            [this] { choose(m_match.levelToOffer().value()); });
    connect(m_ui->lessonButton, &QPushButton::clicked, this, &PlayScreen::openLesson);
    connect(&m_match, &Match::lineupChanged, this, [this] { present(); });
    connect(&m_match, &Match::scoreChanged, this, [this] { present(); });
    connect(&game(), &GameModel::finished, this, &PlayScreen::cueStar);
}

PlayScreen::~PlayScreen() = default;

void PlayScreen::choose(Opponent opponent)
{
    releaseFocus();
    emit said(TextUtils::asSentences(GameText::opponent(opponent)));
    m_match.choose(opponent, m_match.playAs());
    present();
}

void PlayScreen::openLesson()
{
    if (const std::optional<Lesson> lesson = lessonThatBeats(m_match.opponent()))
        open(new LessonScreen(context(), *lesson, LessonScreen::NewGame));
    else
        open(new LessonListScreen(context(), LessonListScreen::NeverLose));
}

void PlayScreen::cueStar()
{
    if (m_match.hasEarnedStar())
        context().soundEffects.queue(m_match.hasEveryStar() ? Sound::Fanfare : Sound::Star);
}

void PlayScreen::redo()
{
    m_match.redo();
    present(Narration::Board);
}

Scene PlayScreen::plainScene(const CoachText &) const
{
    const PlayerText seated(m_match.lineup());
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

void PlayScreen::describeEnd(Scene &scene) const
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

void PlayScreen::describeStar(Scene &scene) const
{
    const QString level = GameText::level(m_match.opponent());
    scene.result.kind = Result::Star;
    scene.result.avatar = avatarOf(lineup().first, lineup());
    scene.notice = game().board().winner() ? tr("A star! Your first win against %1.").arg(level)
                                           : tr("A star! Your first draw against %1.").arg(level);
    if (m_match.hasEveryStar()) {
        scene.result.kind = Result::AllStars;
        scene.result.text = tr("All five stars!");
        scene.notice = tr("You have beaten four levels, and held Perfect to a draw.");
    }
}

void PlayScreen::describeTurn(Scene &scene) const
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
        scene.prompt = tr("%1 is thinking…").arg(GameText::level(opponent));
    } else if (isNew) {
        scene.prompt = tr("%1 is ready to play.").arg(GameText::level(opponent));
        scene.tip = TextUtils::paragraph({GameText::skillOf(opponent), howToEarnStar()});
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
    const PlayerText seated(m_match.lineup());
    if (m_match.canBringBack())
        return tr("Undo brings back your unfinished game.");
    if (!seated.needNumbers() || !game().moves().empty())
        return {};
    if (m_match.swapsMarks()) {
        return tr("%1 is X this time, and starts. Your marks change after each game.")
            .arg(seated.displayName(Mark::X));
    }
    return tr("%1 is X, and starts.").arg(seated.displayName(Mark::X));
}

void PlayScreen::retranslate()
{
    m_ui->retranslateUi(this);
}

void PlayScreen::updatePanel()
{
    const bool isOver = game().board().isOver();
    m_ui->heading->setChoice(m_match.opponent(), m_match.stars());
    m_ui->undoButton->setAvailable(!isOver, m_match.canUndo());
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Hint"));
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
