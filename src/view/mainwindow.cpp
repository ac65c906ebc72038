#include "view/mainwindow.h"

#include "model/match.h"
#include "ui_mainwindow.h"
#include "view/appearance.h"
#include "view/board/boardview.h"
#include "view/clipboard.h"
#include "view/commandactions.h"
#include "view/help.h"
#include "view/matchmenu.h"
#include "view/modes/course/coursemode.h"
#include "view/modes/course/mapmode.h"
#include "view/modes/exploremode.h"
#include "view/modes/pastgamesmode.h"
#include "view/modes/playmode.h"
#include "view/modes/reviewmode.h"
#include "view/placement.h"
#include "view/proportions.h"
#include "view/settingactions.h"
#include "view/sound/soundtrack.h"
#include "view/style/letters.h"
#include "view/text/names.h"
#include "view/text/narrator.h"
#include "view/text/objections.h"
#include "view/text/prose.h"
#include "view/text/savewarnings.h"
#include "view/text/status.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/playerstrip.h"
#include "view/widgets/repeatguard.h"

#include <QKeyEvent>
#include <QStyleHints>

MainWindow::MainWindow(Match &match, Storage &storage, Settings &settings,
                       const ComputerSetup &computer)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_match(match)
    , m_storage(storage)
    , m_settings(settings)
    , m_computer(computer)
{
    const auto *appearance = new Appearance(settings, this);
    // A new Mac lets Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    m_ui->setupUi(this);
    new RepeatGuard(this);
    m_narrator = new Narrator(m_ui->stage->board(), this);
    m_warnings = new SaveWarnings(storage, settings, match.game(), this);
    m_matchMenu = new MatchMenu(match,
                                {m_ui->menuOpponent, m_ui->menuSide, m_ui->actionSwapMarks,
                                 m_ui->actionNameX, m_ui->actionNameO, m_ui->actionResetScore},
                                m_ui->stage->players());
    m_soundtrack = new Soundtrack(settings, this);
    connectActions();
    connectSettings();
    connectParts();
    connect(appearance, &Appearance::fellBackToEnglish, this,
            [this](const QString &why) { m_narrator->reply([why] { return why; }); });

    fitToFont();
    restorePlacement(*this, settings.preferences().geometry);
    fitToSize();
    returnToGame();
}

MainWindow::~MainWindow() = default;

void MainWindow::connectParts()
{
    connect(&m_ui->stage->board(), &BoardView::confirmed, this, [this] { m_mode->proceed(); });
    connect(&m_ui->stage->board(), &BoardView::picked, this,
            [this](Cell cell) { m_mode->pick(cell); });
    connect(&m_ui->stage->board(), &BoardView::typedInto, this,
            [this](Cell cell, std::optional<Mark> mark) { m_mode->place(cell, mark); });
    connect(&m_match, &Match::scoreChanged, this, &MainWindow::refresh);
    connect(&m_match, &Match::broughtBack, this,
            [this] { m_narrator->introduce(tr("Your unfinished game is back.")); });
    connect(m_narrator, &Narrator::replyChanged, this, &MainWindow::refresh);
    connect(m_narrator, &Narrator::refused, this, [this] { m_soundtrack->cue(Sound::Refusal); });
    connect(m_soundtrack, &Soundtrack::sounded, this, &MainWindow::sounded);
    connect(&m_ui->stage->players(), &PlayerStrip::named, &m_match, &Match::setNames);
    connect(&m_ui->stage->players(), &PlayerStrip::named, this, &MainWindow::refresh);
    connect(&m_ui->stage->players(), &PlayerStrip::named, m_narrator, &Narrator::tellPlayers);
    connect(m_warnings, &SaveWarnings::changed, this, &MainWindow::refresh);
    connect(m_warnings, &SaveWarnings::warned, m_narrator, &Narrator::warn);
}

void MainWindow::connectActions()
{
    const QMap<Command, QAction *> actions{
        {Command::Restart, m_ui->actionRestart},
        {Command::Undo, m_ui->actionUndo},
        {Command::SpeakBoard, m_ui->actionSpeakBoard},
        {Command::Quit, m_ui->actionQuit},
        {Command::Hint, m_ui->actionHint},
        {Command::Review, m_ui->actionReview},
        {Command::Lessons, m_ui->actionPractice},
        {Command::Back, m_ui->actionBack},
        {Command::FullScreen, m_ui->actionFullScreen},
        {Command::HowToPlay, m_ui->actionHowToPlay},
        {Command::FinalTest, m_ui->actionFinalTest},
        {Command::PastGames, m_ui->actionPastGames},
        {Command::Explore, m_ui->actionExplore},
        {Command::Copy, m_ui->actionCopy},
        {Command::Paste, m_ui->actionPaste},
    };
    m_commands = new CommandActions(actions, this);
    connect(m_commands, &CommandActions::chosen, this, &MainWindow::obey);
    connect(m_commands, &CommandActions::declined, this, &MainWindow::decline);
    connect(m_ui->actionAbout, &QAction::triggered, this, [this] { Help::showAbout(this); });
    connect(m_ui->actionAboutQt, &QAction::triggered, this, &Help::showAboutQt);
}

void MainWindow::connectSettings()
{
    bindSwitch(m_ui->actionNumbers, m_settings, &Preferences::showsNumbers);
    bindSwitch(m_ui->actionKeypad, m_settings, &Preferences::isKeypadOrder);
    bindSwitch(m_ui->actionAnimation, m_settings, &Preferences::isAnimated);
    bindSwitch(m_ui->actionOutlook, m_settings, &Preferences::showsOutlook);
    bindSwitch(m_ui->actionSound, m_settings, &Preferences::hasSound);
    bindThemes({{m_ui->actionSystemTheme, Theme::System},
                {m_ui->actionLightTheme, Theme::Light},
                {m_ui->actionDarkTheme, Theme::Dark}},
               m_settings);
    bindLanguages(m_ui->menuLanguage, m_ui->actionSystemLanguage, m_settings);
    const auto tellBoard = [this] {
        m_ui->stage->board().setPreferences(m_settings.preferences());
    };
    tellBoard();
    connect(&m_settings, &Settings::changed, this, tellBoard);
    connect(&m_settings, &Settings::changed, this, &MainWindow::refresh);
}

void MainWindow::obey(Command command)
{
    const auto course = [this] { return Course(m_storage, m_computer.random); };
    switch (command) {
    case Command::Restart:
        returnToGame();
        return m_match.startNextGame();
    case Command::Undo:
        return m_mode->undo();
    case Command::Hint:
        return m_mode->hint();
    case Command::Review:
        return enter(
            new ReviewMode(m_match.game().moves(), m_match.lineup(), ReviewMode::Live, m_computer));
    case Command::Lessons:
        return enter(new MapMode(course(), m_computer));
    case Command::FinalTest:
        return enter(CourseMode::at(Lesson::FinalTest, course(), m_computer));
    case Command::PlayPerfect:
        returnToGame();
        if (m_match.opponent() == Opponent::Perfect)
            return m_match.startNextGame();
        return m_match.choose(Opponent::Perfect, m_match.side());
    case Command::PastGames:
        return enter(new PastGamesMode(m_storage, m_computer));
    case Command::Explore:
        m_mode->noteHelp();
        return enter(new ExploreMode(m_mode->position(), m_computer));
    case Command::Copy:
        Clipboard::copy(m_ui->stage->board(), m_mode->position());
        return m_narrator->reply([] { return tr("Copied, as a picture and as text."); });
    case Command::Paste:
        return paste();
    case Command::Back:
        returnToGame();
        return m_narrator->introduce(Names::opponent(m_match.opponent()));
    case Command::SpeakBoard:
        m_mode->page() ? present(Speech::StatusAndCoach) : m_narrator->describeBoard();
        return m_narrator->speak(m_warnings->text()); // a key may have cut it off the first time
    case Command::FullScreen:
        return setWindowState(windowState() ^ Qt::WindowFullScreen);
    case Command::HowToPlay:
        return Help::showHowToPlay(this);
    case Command::Quit:
        close();
    }
}

void MainWindow::decline(Command command)
{
    const auto why = [this, command] { return Objections::to(command, m_mode->game()); };
    if (command != Command::Back)
        m_narrator->refuse(why);
    else if (isFullScreen())
        obey(Command::FullScreen);
    else
        m_narrator->speak(why()); // Esc is pressed idly, so only the ear is told
}

void MainWindow::paste()
{
    const auto pasted = Clipboard::paste(m_ui->stage->board().numbering());
    if (const auto *why = std::get_if<Unreadable>(&pasted))
        return m_narrator->refuse([why = *why] { return Objections::to(why); });
    const auto &position = std::get<Position>(pasted);
    if (position.board() == m_mode->game().board())
        m_mode->noteHelp();
    if (position.isWholeGame() && position.board().isOver())
        enter(new ReviewMode(position.moves, {}, ReviewMode::Pasted, m_computer));
    else
        enter(new ExploreMode(position, m_computer));
}

void MainWindow::enter(Mode *mode)
{
    if (QWidget *focused = focusWidget())
        focused->clearFocus(); // or it would wander through the controls as they go
    if (m_mode)
        m_mode->disconnect(this);
    m_mode = mode;
    BoardView &board = m_ui->stage->board();
    m_match.setOnHold(&mode->game() != &m_match.game());
    board.setModel(&mode->game());
    m_ui->statusBar->setModel(&mode->game());
    m_narrator->setModel(&mode->game());
    m_soundtrack->setModel(&mode->game());
    connect(mode, &Mode::sounded, m_soundtrack, &Soundtrack::cue);
    connect(mode, &Mode::changed, this, &MainWindow::present);
    connect(mode, &Mode::commanded, this, &MainWindow::obey);
    connect(mode, &Mode::handedOver, this, &MainWindow::enter);
    connect(mode, &Mode::pointedAt, &board, &BoardView::focusCell);

    m_ui->stage->setMode(mode);
    m_narrator->speak(Prose::aloud(mode->title()));
    mode->begin();
}

void MainWindow::returnToGame()
{
    if (!qobject_cast<PlayMode *>(m_mode))
        enter(new PlayMode(m_match));
    m_ui->stage->board().setFocus();
}

void MainWindow::present(Speech speech)
{
    Stage &stage = *m_ui->stage;
    const Board board = m_mode->game().board();
    const bool isLive = &m_mode->game() == &m_match.game();
    const Players players(m_mode->lineup());
    const Scene scene = m_mode->scene(Sentences(stage.board().numbering(), players));
    m_narrator->follow(
        speech,
        {players, scene.caption, scene.progress, scene.coach.words, scene.notice, scene.wayOn,
         isLive ? Status::scoreSentence(players, m_match.score()) : QString(), scene.isTask});

    stage.board().setCoaching(scene.board, scene.coach.sketch);
    stage.players().setPlayers(
        players, board.isOver() ? board.winner() : scene.subject.value_or(board.turn()), isLive);
    stage.players().setScore(m_match.score());
    stage.players().setProgress(scene.progress);
    const bool tellsOutcome = board.isOver() && scene.caption.isEmpty();
    stage.messages().setMessages(
        {
            {MessageArea::Outcome, tellsOutcome ? Status::sentence(players, board) : QString()},
            {MessageArea::Coach, scene.coach.words},
            {MessageArea::Notice, scene.notice},
            {MessageArea::Refusal, m_narrator->lastReply()},
            {MessageArea::Warning, m_warnings->text()},
        },
        tellsOutcome && !board.winner());
    stage.arrange();
    m_ui->statusBar->setPlayers(players);
    m_ui->statusBar->setCaption(scene.caption);

    for (const Command command : {Command::Undo, Command::Hint, Command::Review})
        m_commands->setEnabled(command, scene.commands.contains(command));
    m_commands->setEnabled(Command::Back, !isLive);
    m_commands->setEnabled(Command::Copy, !m_mode->page());
    m_commands->setEnabled(Command::Explore,
                           scene.board != BoardMode::Explore && scene.board != BoardMode::SetUp);
    m_matchMenu->refresh(isLive, scene.progress.isEmpty() && !m_mode->page());
    if (!focusWidget()) // the control that had it is gone
        stage.takeFocus();
}

void MainWindow::fitToFont()
{
    setMinimumSize(smallestWindow(ems(this, 1)));
    // Korean can be taller than English, and changing language must not move the board.
    if (!m_ui->menuBar->isNativeMenuBar())
        m_ui->menuBar->setMinimumHeight(ems(m_ui->menuBar, 1.5) + 8);
}

void MainWindow::fitToSize()
{
    const auto [em, isWide] = proportionsOf(size(), ems(this, 1));
    // Only the size is set, so the rest of the font goes on following the desktop.
    m_ui->stage->setFont(withSize({}, em));
    m_ui->statusBar->setFont(withSize({}, em));
    m_ui->stage->setWide(isWide);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (m_mode->page() || !m_ui->stage->board().type(*event)) // digits play from anywhere
        QMainWindow::keyPressEvent(event);
}

void MainWindow::wheelEvent(QWheelEvent *event)
{
    // A touchpad sends a notch in many small parts.
    m_wheelTurn -= event->angleDelta().y();
    if (const int notches = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep) {
        m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
        m_mode->scroll(notches);
    }
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    fitToSize();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    // By now a screen reader has begun on the window's title, and the greeting can follow that.
    if (event->type() == QEvent::ActivationChange && !std::exchange(m_hasGreeted, true))
        m_narrator->introduce(Names::opponent(m_match.opponent()));
    if (event->type() == QEvent::WindowStateChange)
        m_ui->actionFullScreen->setChecked(isFullScreen());
    if (event->type() == QEvent::FontChange && m_mode) {
        fitToFont();
        fitToSize();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::saveEverything()
{
    m_settings.set(&Preferences::geometry, saveGeometry());
    m_storage.flush();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_ui->stage->players().keepTypedName();
    m_settings.set(&Preferences::geometry, saveGeometry());
    QMainWindow::closeEvent(event);
}
