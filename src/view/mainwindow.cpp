#include "view/mainwindow.h"

#include "ui_mainwindow.h"
#include "view/actionrules.h"
#include "view/choicemenus.h"
#include "view/help.h"
#include "view/input/inputfilters.h"
#include "view/narrator.h"
#include "view/screens/clipboard.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/explore/explorescreen.h"
#include "view/screens/feedback.h"
#include "view/screens/howitworks/howitworksscreen.h"
#include "view/screens/pastgames/pastgamesscreen.h"
#include "view/screens/play/playscreen.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playersscreen.h"
#include "view/screens/review/reviewscreen.h"
#include "view/style/appearance.h"
#include "view/style/painting.h"
#include "view/style/platformtraits.h"
#include "view/widgets/screenreader.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QStyleHints>

namespace {

// The form gives an action one shortcut. This adds the platform's standard one, if it differs.
void addStandardKey(QAction *action, QKeySequence::StandardKey standardKey)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standardKey);
    keys.removeAll(action->shortcut());
    if (!keys.isEmpty())
        action->setShortcuts({action->shortcut(), keys.first()});
}

void enableRadioItems(const QMenu *menu, bool isEnabled)
{
    menu->actions().constFirst()->actionGroup()->setEnabled(isEnabled);
}

} // namespace

MainWindow::MainWindow(Model &model, Settings &settings)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_model(model)
    , m_settings(settings)
    , m_soundEffects(settings, this)
    , m_windowGeometry(*this)
{
    createParts();
    connectParts();
    connectGameMenu();
    connectCoachMenu();
    connectViewAndHelpMenus();

    fitToFont();
    m_windowGeometry.restore(settings.geometry());
    fitToSize();
    m_playScreen = new PlayScreen(*m_context);
    open(m_playScreen);
}

// The screens use this window's members, so delete them first.
MainWindow::~MainWindow()
{
    m_input.reset();
    m_playScreen = nullptr;
    delete m_ui->stage;
}

ScreenStack &MainWindow::screens() const
{
    return *m_ui->stage;
}

void MainWindow::createParts()
{
    // First, so that everything else is created in the right theme and language.
    const auto *appearance = new Appearance(m_settings, this);
    // By default, macOS lets Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);

    m_ui->setupUi(this);
    auto *screenReader = new ScreenReader(this);
    auto *feedback = new Feedback(*m_ui->board, *screenReader, m_soundEffects, this);
    auto *playerPrompts = new PlayerPrompts(m_model, screens(), *feedback, this);
    m_context = std::make_unique<Context>(Context{
        m_model, m_settings, m_drafts, screens(), *m_ui->board, *m_ui->scoreboard, *m_ui->messages,
        *m_ui->confetti, *feedback, *playerPrompts, *screenReader, m_soundEffects});
    m_narrator = new Narrator(*m_ui->board, *screenReader, this);

    m_choices = new ChoiceMenus(this);
    m_choices->addMatch(m_ui->menuOpponent, m_ui->menuSide, m_model.match);
    m_ui->menuSide->addAction(m_ui->actionSwapMarks);
    m_choices->addSettings(m_ui->menuView, m_ui->menuTheme, m_ui->menuLanguage, m_settings);
    m_input = std::make_unique<InputFilters>(this, screens(), menuActions());

    connect(appearance, &Appearance::fellBackToEnglish, feedback,
            [feedback](const QString &why) { feedback->show([why] { return why; }); });
    connect(appearance, &Appearance::motionPreferenceChanged, &m_settings,
            &Settings::setAnimatedByDefault);
}

void MainWindow::connectParts()
{
    connect(&screens(), &ScreenStack::topChanged, this, &MainWindow::onTopChanged);
    connect(&screens(), &ScreenStack::topStateChanged, this, &MainWindow::showState);
    connect(&screens(), &ScreenStack::returnedToGame, this, &MainWindow::introduceGame);
    connect(&m_input->keys, &KeyFilter::disabledActionRequested, this,
            &MainWindow::explainDisabled);

    connect(&m_context->feedback, &Feedback::changed, this, &MainWindow::refresh);
    connect(&m_settings, &Settings::changed, this, &MainWindow::refresh);
    connect(&m_model.match, &Match::scoreChanged, this, &MainWindow::refresh);
    connect(&m_model.seats, &Seats::changed, this, &MainWindow::refresh);
    connect(&m_model.progressReader, &ProgressReader::changed, this, &MainWindow::refresh);
    connect(&m_model.storage, &Storage::warningsChanged, this, &MainWindow::refresh);
    connect(&m_model.match.game(), &GameModel::restarted, this, [this] {
        m_settings.clearResolvedErrors();
        m_model.storage.clearResolvedErrors();
        refresh();
    });
    connect(&m_model.match, &Match::suspendedGameRestored, this,
            [this] { m_narrator->introduce(tr("Your unfinished game is back.")); });
}

// The form, ui/mainwindow.ui, gives each action its text and its key.
void MainWindow::connectGameMenu()
{
    m_ui->actionRestart->setShortcuts({m_ui->actionRestart->shortcut(), Qt::Key_F2});
    addStandardKey(m_ui->actionRedo, QKeySequence::Redo);

    connect(m_ui->actionRestart, &QAction::triggered, this,
            [this] { m_playScreen->startNewGame(); });
    connect(m_ui->actionUndo, &QAction::triggered, this, [this] { screens().top().undo(); });
    connect(m_ui->actionRedo, &QAction::triggered, this, [this] { screens().top().redo(); });
    connect(m_ui->actionSpeakBoard, &QAction::triggered, this, &MainWindow::speakBoard);
    connect(m_ui->actionCopy, &QAction::triggered, this, [this] { Clipboard::copy(*m_context); });
    connect(m_ui->actionPaste, &QAction::triggered, this, [this] { Clipboard::paste(*m_context); });
    connect(m_ui->actionSwapMarks, &QAction::triggered, &m_model.match, &Match::setSwapsMarks);
    connect(m_ui->actionNameX, &QAction::triggered, this,
            [this] { m_playScreen->askForName(Mark::X); });
    connect(m_ui->actionNameO, &QAction::triggered, this,
            [this] { m_playScreen->askForName(Mark::O); });
    connect(m_ui->actionPlayers, &QAction::triggered, this,
            [this] { open(new PlayersScreen(*m_context, Seat::Left)); });
    connect(m_ui->actionResetScore, &QAction::triggered, &m_context->playerPrompts,
            &PlayerPrompts::askToResetScore);
    connect(m_ui->actionQuit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectCoachMenu()
{
    connect(m_ui->actionHint, &QAction::triggered, this,
            [this] { screens().topBoardScreen()->hint(); });
    connect(m_ui->actionReview, &QAction::triggered, this, &MainWindow::review);
    connect(m_ui->actionPastGames, &QAction::triggered, this,
            [this] { open(new PastGamesScreen(*m_context)); });
    connect(m_ui->actionExplore, &QAction::triggered, this, &MainWindow::explore);
    connect(m_ui->actionPractice, &QAction::triggered, this,
            [this] { open(new LessonListScreen(*m_context)); });
    connect(m_ui->actionFinalTest, &QAction::triggered, this,
            [this] { open(newFinalTestOrMedal(*m_context)); });
    connect(m_ui->actionStepBack, &QAction::triggered, &screens(), &ScreenStack::goBack);
    connect(m_ui->actionBack, &QAction::triggered, &screens(), &ScreenStack::goBackToGame);
}

void MainWindow::connectViewAndHelpMenus()
{
    m_ui->actionFullScreen->setShortcuts(platformTraits().fullScreenKeys);
    m_ui->actionHowToPlay->setShortcuts(platformTraits().helpKeys);
    connect(m_ui->actionFullScreen, &QAction::triggered, this,
            [this] { m_windowGeometry.toggleFullScreen(); });
    connect(m_ui->actionHowToPlay, &QAction::triggered, this,
            [this] { Help::showHowToPlay(this, menuActions()); });
    connect(m_ui->actionHowItWorks, &QAction::triggered, this, &MainWindow::showHowItWorks);
    connect(m_ui->actionAbout, &QAction::triggered, this, [this] { Help::showAbout(this); });
    connect(m_ui->actionAboutQt, &QAction::triggered, this, &QApplication::aboutQt);
}

QList<QAction *> MainWindow::menuActions() const
{
    return m_ui->menuGame->actions() + m_ui->menuBoard->actions() + m_ui->menuCoach->actions()
           + m_ui->menuView->actions() + m_ui->menuHelp->actions();
}

void MainWindow::speakBoard()
{
    if (screens().topBoardScreen())
        m_context->feedback.show([this] { return m_narrator->gameDescription(); });
    else
        showState(Narration::StatusAndCoach);
    m_context->screenReader.say(warnings().join(u'\n')); // a key may have cut them off before
}

void MainWindow::review()
{
    const BoardScreen *screen = screens().topBoardScreen();
    if (screens().isAtGame())
        open(new ReviewScreen(*m_context));
    else
        open(new ReviewScreen(*m_context, screen->game().moves(), screen->lineup(),
                              ReviewScreen::UnscoredGame));
}

void MainWindow::explore()
{
    screens().recordHelpUsed();
    open(new ExploreScreen(*m_context, screens().topPosition(), ExploreScreen::ScreenBelow));
}

void MainWindow::showHowItWorks()
{
    screens().recordHelpUsed();
    open(new HowItWorksScreen(*m_context, screens().topPosition()));
}

void MainWindow::introduceGame()
{
    m_narrator->introduce(GameText::opponent(m_model.match.opponent()));
}

// Also reads out the keys, if no game has ever been finished.
void MainWindow::greet()
{
    introduceGame();
    if (m_model.scores.hasAnyGame())
        return;
    const auto keyOf = [](const QAction *action) {
        return action->shortcut().toString(QKeySequence::NativeText);
    };
    m_context->screenReader.say(
        tr("To play, type a cell's number, from 1 to 9, or use the arrow keys and Enter. %1 reads "
           "the board, %2 opens the lessons, and %3 is help.")
            .arg(keyOf(m_ui->actionSpeakBoard), keyOf(m_ui->actionPractice),
                 keyOf(m_ui->actionHowToPlay)));
    if (m_model.match.opponent() == Opponent::Human)
        m_context->screenReader.say(tr("To play the computer, Tab to the row of opponents."));
}

// People press Esc for no reason, so only a screen reader is told why that does nothing.
void MainWindow::explainDisabled(QAction *action)
{
    if (action != m_ui->actionStepBack)
        m_context->feedback.refuse([this, action] { return m_whyNot.value(action); });
    else if (isFullScreen())
        m_windowGeometry.toggleFullScreen();
    else
        m_context->screenReader.say(m_whyNot.value(action));
}

void MainWindow::onTopChanged()
{
    m_context->feedback.clear();
    if (const BoardScreen *screen = screens().topBoardScreen()) {
        m_ui->statusBar->setModel(&screen->game());
        m_narrator->setModel(&screen->game());
        m_context->feedback.setModel(&screen->game());
        m_soundEffects.setModel(&screen->game());
    }
    m_context->screenReader.say(TextUtils::asSentences(screens().top().title()));
}

void MainWindow::showState(Narration narration)
{
    Screen &screen = screens().top();
    ScreenState state = screen.state();
    enableActions(state.actions);
    m_narrator->setState(state, narration);
    m_context->screenReader.setWarnings(warnings());

    const PlayerText players(state.lineup);
    m_ui->statusBar->setTexts({players.turn(Mark::X), players.turn(Mark::O), players.win(Mark::X),
                               players.win(Mark::O), state.status, state.showsStatusDetail});
    // The text of Speak the Board is long and includes the result, so hide the banner.
    const QString feedback = m_context->feedback.text();
    if (feedback.contains(players.sentence(screens().topPosition().board())))
        state.messages.result = {};
    m_ui->messages->setMessages(state.messages, feedback, warnings());
    screen.arrange();
    if (!focusWidget()) // the control that had it is gone
        screen.takeFocus();
}

void MainWindow::enableActions(const AvailableActions &actions)
{
    const ActionRules rules(screens(), actions);
    enableOrExplain(m_ui->actionUndo, rules.whyNotUndo());
    enableOrExplain(m_ui->actionRedo, rules.whyNotRedo());
    enableOrExplain(m_ui->actionHint, rules.whyNotHint());
    enableOrExplain(m_ui->actionReview, rules.whyNotReview());
    enableOrExplain(m_ui->actionExplore, rules.whyNotExplore());
    enableOrExplain(m_ui->actionCopy, rules.whyNotCopy());
    enableOrExplain(m_ui->actionPaste, rules.whyNotHelp());
    enableOrExplain(m_ui->actionHowItWorks, rules.whyNotHelp());
    enableOrExplain(m_ui->actionStepBack, rules.whyNotGoBack());
    enableOrExplain(m_ui->actionBack, rules.whyNotGoBack());
    m_ui->actionResetScore->setEnabled(actions.canResetScore);
    enableMatchActions();
    m_choices->refresh();
}

// These work only while the game that they change is visible.
void MainWindow::enableMatchActions()
{
    const bool isAtGame = screens().isAtGame();
    const std::optional<Mark> computer = m_model.match.lineup().computer;
    m_ui->menuOpponent->setEnabled(isAtGame);
    m_ui->menuSide->setEnabled(isAtGame);
    // The items too, since a script or a screen reader can reach them without the menu.
    enableRadioItems(m_ui->menuOpponent, isAtGame);
    enableRadioItems(m_ui->menuSide, isAtGame && computer);
    m_ui->actionSwapMarks->setChecked(m_model.match.swapsMarks());
    m_ui->actionSwapMarks->setEnabled(isAtGame && !computer);
    // Two items have the same name: one for two people, and one for games against the computer.
    m_ui->actionSwapMarks->setVisible(!computer);
    m_ui->menuSide->actions().at(static_cast<int>(PlayAs::Swap))->setVisible(computer.has_value());
    m_ui->actionNameX->setEnabled(isAtGame && computer != Mark::X);
    m_ui->actionNameO->setEnabled(isAtGame && computer != Mark::O);
}

void MainWindow::enableOrExplain(QAction *action, const QString &whyNot)
{
    action->setEnabled(whyNot.isEmpty());
    m_whyNot[action] = whyNot;
}

QStringList MainWindow::warnings() const
{
    return m_model.storage.warnings() + m_settings.warnings(m_model.storage.errors().accessError);
}

void MainWindow::fitToFont()
{
    setMinimumSize(smallestWindow(ems(this, 1)).expandedTo(m_ui->menuBar->sizeHint()));
    // Korean can be taller than English, and changing language must not move the board.
    if (!m_ui->menuBar->isNativeMenuBar())
        m_ui->menuBar->setMinimumHeight(ems(m_ui->menuBar, 1.5) + 8);
}

void MainWindow::fitToSize()
{
    const WindowMetrics metrics = metricsFor(size(), ems(this, 1));
    // Only the size is set, so the rest of the font goes on following the desktop.
    m_ui->stage->setFont(withSize({}, metrics.em));
    m_ui->statusBar->setFont(withSize({}, metrics.em));
    m_ui->stage->setWide(metrics.isWide);
}

// Digits play from anywhere in the window.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    BoardScreen *screen = screens().topBoardScreen();
    if (!screen || !screen->handleTyping(*event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::changeEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    if ((type == QEvent::FontChange || type == QEvent::LanguageChange) && m_playScreen) {
        fitToFont();
        fitToSize();
    }
    if (type == QEvent::WindowStateChange)
        m_ui->actionFullScreen->setChecked(isFullScreen());
    // Another window may have saved games in the meantime.
    if (type == QEvent::ActivationChange && isActiveWindow())
        m_model.storage.sync();
    // A screen reader is reading the window's title by now, so the greeting follows it.
    if (type == QEvent::ActivationChange && !m_hasGreeted) {
        m_hasGreeted = true;
        greet();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::saveWindowState()
{
    m_playScreen->finishNameEdit();
    m_settings.geometry.set(m_windowGeometry.save());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    saveWindowState();
    QMainWindow::closeEvent(event);
}
