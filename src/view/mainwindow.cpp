#include "view/mainwindow.h"

#include "model/notation/notation.h"
#include "ui_mainwindow.h"
#include "view/board/boardview.h"
#include "view/choicemenus.h"
#include "view/help.h"
#include "view/input/input.h"
#include "view/narrator.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/explore/explorescreen.h"
#include "view/screens/feedback.h"
#include "view/screens/howitworks/howitworksscreen.h"
#include "view/screens/pastgames/pastgamesscreen.h"
#include "view/screens/play/playscreen.h"
#include "view/screens/players/guestquestion.h"
#include "view/screens/players/playersscreen.h"
#include "view/screens/review/reviewscreen.h"
#include "view/style/appearance.h"
#include "view/style/painting.h"
#include "view/style/platformtraits.h"
#include "view/text/gametext.h"
#include "view/widgets/question.h"
#include "view/widgets/scoreboard.h"
#include "view/widgets/screenreader.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMimeData>
#include <QStyleHints>

namespace {

// Whoever pastes takes the picture or the text, as suits them.
QMimeData *copyOf(const BoardView &board)
{
    auto *copied = new QMimeData;
    copied->setText(Notation::write(board.model()->position(), board.numbering()));
    copied->setImageData(board.picture());
    return copied;
}

// On X11, each question waits 5 s for an owner that hangs, and text() alone would ask three.
QString textOnClipboard()
{
    const QMimeData *clipboard = QGuiApplication::clipboard()->mimeData();
    if (!clipboard || clipboard->formats().isEmpty())
        return {};
    return clipboard->text();
}

// The form gives an action one key. This adds the system's usual one, if that is another.
void addUsualKey(QAction *action, QKeySequence::StandardKey meaning)
{
    QList<QKeySequence> usual = QKeySequence::keyBindings(meaning);
    usual.removeAll(action->shortcut());
    if (!usual.isEmpty())
        action->setShortcuts({action->shortcut(), usual.first()});
}

void enableRadioItems(const QMenu *menu, bool isEnabled)
{
    menu->actions().constFirst()->actionGroup()->setEnabled(isEnabled);
}

} // namespace

MainWindow::MainWindow(Model &model, Settings &settings)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_model(model)
    , m_match(model.match)
    , m_settings(settings)
    , m_soundEffects(settings, this)
    , m_context{model, settings, m_soundEffects, m_drafts, m_modes}
    , m_windowGeometry(*this)
{
    makeParts();
    connectBoard();
    connectModel();
    connectNames();
    connectGameMenu();
    connectCoachMenu();
    connectViewAndHelpMenus();

    fitToFont();
    m_windowGeometry.restore(settings.geometry());
    fitToSize();
    m_modes.open(new PlayScreen(m_context));
}

MainWindow::~MainWindow() = default;

void MainWindow::makeParts()
{
    // First, so that everything else is made in the right theme and language.
    const auto *appearance = new Appearance(m_settings, this);
    // A new Mac lets Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);

    m_ui->setupUi(this);
    BoardView &board = m_ui->stage->board();
    board.setSettings(&m_settings);
    m_screenReader = new ScreenReader(this);
    m_narrator = new Narrator(board, *m_screenReader, this);
    m_reply = new Feedback(board, *m_screenReader, m_soundEffects, this);
    m_choices = new ChoiceMenus(this);
    m_choices->addMatch(m_ui->menuOpponent, m_ui->menuSide, m_match);
    m_ui->menuSide->addSeparator();
    m_ui->menuSide->addAction(m_ui->actionSwapMarks);
    m_choices->addSettings(m_ui->menuView, m_ui->menuTheme, m_ui->menuLanguage, m_settings);
    m_input = std::make_unique<Input>(this, menuActions());

    connect(&m_modes, &ScreenStack::topChanged, this, &MainWindow::showTopMode);
    connect(m_reply, &Feedback::changed, this, &MainWindow::refresh);
    connect(&m_input->keys, &KeyFilter::declined, this, &MainWindow::decline);
    connect(appearance, &Appearance::fellBackToEnglish, this,
            [this](const QString &why) { m_reply->give([why] { return why; }); });
    connect(appearance, &Appearance::motionPreferenceChanged, &m_settings,
            &Settings::setAnimatedByDefault);
}

// A move goes straight from the board to its GameModel. These are for a board that takes none.
void MainWindow::connectBoard()
{
    const BoardView *board = &m_ui->stage->board();
    connect(board, &BoardView::confirmed, this, [this] { mode().advance(); });
    connect(board, &BoardView::picked, this, [this](Cell cell) { mode().pick(cell); });
    connect(board, &BoardView::typedInto, this,
            [this](Cell cell, std::optional<Mark> mark) { mode().place(cell, mark); });
}

void MainWindow::connectModel()
{
    connect(&m_match, &Match::scoreChanged, this, &MainWindow::refresh);
    connect(&m_settings, &Settings::changed, this, &MainWindow::refresh);
    connect(&m_model.storage, &Storage::warningsChanged, this, &MainWindow::refresh);
    connect(&m_match.game(), &GameModel::restarted, this, [this] {
        m_settings.clearResolvedErrors();
        m_model.storage.clearResolvedErrors();
        refresh();
    });
    connect(&m_match, &Match::broughtBack, this,
            [this] { m_narrator->introduce(tr("Your unfinished game is back.")); });
}

void MainWindow::connectNames()
{
    const Scoreboard *players = &m_ui->stage->players();
    connect(players, &Scoreboard::cardClicked, this, &MainWindow::askForName);
    connect(players, &Scoreboard::swapPressed, this, &MainWindow::exchangeMarks);
    connect(players, &Scoreboard::nameEditClosed, this, &MainWindow::refresh);
    connect(players, &Scoreboard::allPlayersRequested, this, &MainWindow::openPlayers);
    connect(players, &Scoreboard::named, this, &MainWindow::selectPlayerByName);
    connect(&m_model.seats, &Seats::changed, this, &MainWindow::refresh);
    connect(&m_model.seats, &Seats::exchanged, this, &MainWindow::tellOfExchange);
    connect(&m_model.course, &Course::interrupted, this, &MainWindow::closeLesson);
    connect(&m_model.seats, &Seats::refused, this, [this](Roster::NameError nameError) {
        m_reply->refuse([nameError] { return PlayerText::nameError(nameError); });
    });
}

// The form, ui/mainwindow.ui, gives each action its text and its key.
void MainWindow::connectGameMenu()
{
    m_ui->actionRestart->setShortcuts({m_ui->actionRestart->shortcut(), Qt::Key_F2});
    addUsualKey(m_ui->actionRedo, QKeySequence::Redo);

    connect(m_ui->actionRestart, &QAction::triggered, this, &MainWindow::startNewGame);
    connect(m_ui->actionUndo, &QAction::triggered, this, [this] { mode().undo(); });
    connect(m_ui->actionRedo, &QAction::triggered, this, [this] { mode().redo(); });
    connect(m_ui->actionSpeakBoard, &QAction::triggered, this, &MainWindow::speakBoard);
    connect(m_ui->actionCopy, &QAction::triggered, this, &MainWindow::copy);
    connect(m_ui->actionPaste, &QAction::triggered, this, &MainWindow::paste);
    connect(m_ui->actionSwapMarks, &QAction::triggered, &m_match, &Match::setSwapsMarks);
    connect(m_ui->actionNameX, &QAction::triggered, this, [this] { askForName(Mark::X); });
    connect(m_ui->actionNameO, &QAction::triggered, this, [this] { askForName(Mark::O); });
    connect(m_ui->actionPlayers, &QAction::triggered, this, [this] { openPlayers(Seat::Left); });
    connect(m_ui->actionResetScore, &QAction::triggered, this, &MainWindow::askToResetScore);
    connect(m_ui->actionQuit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectCoachMenu()
{
    connect(m_ui->actionHint, &QAction::triggered, this, [this] { mode().hint(); });
    connect(m_ui->actionReview, &QAction::triggered, this, &MainWindow::review);
    connect(m_ui->actionPastGames, &QAction::triggered, this,
            [this] { m_modes.open(new PastGamesScreen(m_context)); });
    connect(m_ui->actionExplore, &QAction::triggered, this, &MainWindow::explore);
    connect(m_ui->actionPractice, &QAction::triggered, this,
            [this] { m_modes.open(new LessonListScreen(m_context)); });
    connect(m_ui->actionFinalTest, &QAction::triggered, this,
            [this] { m_modes.open(newFinalTestOrMedal(m_context)); });
    connect(m_ui->actionStepBack, &QAction::triggered, this, &MainWindow::goBack);
    connect(m_ui->actionBack, &QAction::triggered, this, &MainWindow::goBackToGame);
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

void MainWindow::startNewGame()
{
    if (!m_modes.isAtGame())
        m_modes.goBackToGame();
    m_ui->stage->takeFocus();
    m_match.startNextGame();
}

void MainWindow::speakBoard()
{
    if (mode().page())
        present(Narration::StatusAndCoach);
    else
        m_reply->give([this] { return m_narrator->wholeGame(); });
    m_screenReader->say(warnings().join(u'\n')); // a key may have cut them off the first time
}

void MainWindow::copy()
{
    QMimeData *copied = mode().card();
    if (!copied)
        copied = copyOf(m_ui->stage->board());
    mode().recordHelpUsed();
    const bool hasPicture = copied->hasImage();
    QGuiApplication::clipboard()->setMimeData(copied);
    m_reply->give([hasPicture] {
        return hasPicture ? tr("Copied, as a picture and as text.") : tr("Copied, as text.");
    });
}

void MainWindow::paste()
{
    const Notation::Reading pasted =
        Notation::read(textOnClipboard(), m_ui->stage->board().numbering());
    if (mode().takePaste(pasted))
        return;
    if (!pasted.position) {
        m_reply->refuse([pasted] { return tr("Cannot paste that. %1").arg(pasted.remark()); });
        return;
    }
    const Position &position = *pasted.position;
    mode().recordHelpUsed();
    if (position.isWholeGame() && position.board().isOver())
        m_modes.open(new ReviewScreen(m_context, position.moves, {}, ReviewScreen::PastedGame));
    else
        m_modes.open(
            new ExploreScreen(m_context, position, ExploreScreen::NewPosition, pasted.mayOBeNext));
    if (pasted.remark)
        m_reply->give(pasted.remark);
}

void MainWindow::askForName(Mark mark)
{
    m_ui->stage->players().askForName(mark, m_model.roster.names());
}

void MainWindow::tellOfExchange(Seat seat)
{
    // A guest has no name to tell, so then it is told of the other person.
    const Seat told = m_model.seats.nameAt(seat).isEmpty() ? other(seat) : seat;
    const QString name = PlayerText::bidiIsolated(m_model.seats.nameAt(told));
    m_reply->give([told, name] {
        if (told == Seat::Left)
            return tr("Seats exchanged: %1 is now on the left.").arg(name);
        return tr("Seats exchanged: %1 is now on the right.").arg(name);
    });
}

void MainWindow::selectPlayerByName(Seat seat, const QString &name)
{
    const std::optional<GuestQuestion> question = m_model.seats.selectPlayerByName(seat, name);
    if (question && m_isClosing) { // nobody can answer, and No loses nothing
        m_model.seats.answer(*question, false);
        return;
    }
    askAboutGuest(this, m_model, question,
                  [this] { m_screenReader->say(PlayerText(m_match.lineup()).whoPlays()); });
}

void MainWindow::closeLesson(Course::Interruption why)
{
    const Screen *before = &mode();
    m_modes.closeLearnersOwn();
    if (&mode() == before)
        return;
    if (why == Course::LearnerLeft)
        m_reply->give([] { return tr("The player has changed, so the lesson has closed."); });
    else
        m_reply->give([] { return tr("You have started over, so the lesson has closed."); });
}

void MainWindow::exchangeMarks()
{
    m_ui->stage->takeFocus();
    m_match.exchangeMarks();
    m_screenReader->sayFirst(PlayerText(m_match.lineup()).whoPlays());
}

void MainWindow::openPlayers(Seat seat)
{
    m_modes.open(new PlayersScreen(m_context, seat));
}

void MainWindow::askToResetScore()
{
    const QString question =
        tr("Reset the score for “%1”? It cannot be brought back. Your stars stay.")
            .arg(GameText::opponent(m_match.opponent()));
    confirm(this, tr("Reset Score"), question,
            [reset = m_match.prepareScoreReset()]() mutable { reset.apply(); });
}

void MainWindow::review()
{
    if (m_modes.isAtGame())
        m_modes.open(new ReviewScreen(m_context));
    else
        m_modes.open(new ReviewScreen(m_context, mode().game().moves(), mode().lineup(),
                                      ReviewScreen::UnscoredGame));
}

void MainWindow::explore()
{
    mode().recordHelpUsed();
    m_modes.open(
        new ExploreScreen(m_context, mode().game().position(), ExploreScreen::ScreenBelow));
}

void MainWindow::showHowItWorks()
{
    mode().recordHelpUsed();
    m_modes.open(new HowItWorksScreen(m_context, mode().game().position()));
}

void MainWindow::goBack()
{
    m_modes.goBack();
    if (m_modes.isAtGame())
        introduceGame();
}

void MainWindow::goBackToGame()
{
    m_modes.goBackToGame();
    introduceGame();
}

void MainWindow::introduceGame()
{
    m_narrator->introduce(GameText::opponent(m_match.opponent()));
}

// Someone who has never finished a game is told the keys as well.
void MainWindow::greet()
{
    introduceGame();
    if (!m_model.storage.data().games.isEmpty())
        return;
    const auto keyOf = [](const QAction *action) {
        return action->shortcut().toString(QKeySequence::NativeText);
    };
    m_screenReader->say(
        tr("To play, type a cell's number, from 1 to 9, or use the arrow keys and Enter. %1 reads "
           "the board, %2 opens the lessons, and %3 is help.")
            .arg(keyOf(m_ui->actionSpeakBoard), keyOf(m_ui->actionPractice),
                 keyOf(m_ui->actionHowToPlay)));
    if (m_match.opponent() == Opponent::Human)
        m_screenReader->say(tr("To play the computer, Tab to the row of opponents."));
}

// The action's key was pressed while it does not apply.
void MainWindow::decline(QAction *action)
{
    if (action != m_ui->actionStepBack)
        m_reply->refuse([this, action] { return m_whyNot.value(action); });
    else if (isFullScreen())
        m_windowGeometry.toggleFullScreen();
    else
        m_screenReader->say(m_whyNot.value(action)); // Esc is pressed idly, so the eye is not told
}

// From here on, these parts follow the signals of that mode's game.
void MainWindow::showTopMode()
{
    if (QWidget *focused = focusWidget())
        focused->clearFocus(); // or it would wander through the controls as they go
    const GameModel *game = &mode().game();
    m_ui->statusBar->setModel(game);
    m_narrator->setModel(game);
    m_reply->setModel(game);
    m_soundEffects.setModel(game);
    m_input->keys.setMode(&mode());
    listenToMode();
    m_ui->stage->setMode(&mode());
    m_screenReader->say(TextUtils::asSentences(mode().title()));
}

// Only the mode in sight is heard. Each of its connections ends at this window, so that one call
// can cut them all.
void MainWindow::listenToMode()
{
    if (m_listenedTo)
        m_listenedTo->disconnect(this);
    m_listenedTo = &mode();
    connect(&mode(), &Screen::changed, this, &MainWindow::present);
    connect(&mode(), &Screen::celebrated, this, &MainWindow::celebrate);
    connect(&mode(), &Screen::wantsToGoBack, this, &MainWindow::goBack);
    connect(&mode(), &Screen::wantsNewGame, this, &MainWindow::startNewGame);
    connect(&mode(), &Screen::wantsCopy, this, &MainWindow::copy);
    connect(&mode(), &Screen::pointedAt, this,
            [this](Cell cell) { m_ui->stage->board().focusCell(cell); });
    connect(&mode(), &Screen::said, this,
            [this](const QString &sentence) { m_screenReader->say(sentence); });
    connect(&mode(), &Screen::replied, this,
            [this](const LazyText &answer) { m_reply->give(answer); });
    connect(&mode(), &Screen::refused, this, [this](const LazyText &why) { m_reply->refuse(why); });
}

void MainWindow::celebrate(Result::Kind occasion)
{
    if (m_settings.isAnimated())
        m_ui->stage->celebrate(occasion);
}

void MainWindow::present(Narration narration)
{
    const Scene scene = mode().scene();
    enableActions(scene);
    if (narration != Narration::Nothing)
        m_reply->forget(); // there is something new to say
    m_narrator->follow(scene, narration);
    m_screenReader->setWarnings(warnings());
    m_ui->stage->present(scene, m_reply->text(), warnings());
    m_ui->statusBar->setWording(scene.players, scene.caption);
    if (!focusWidget()) // the control that had it is gone
        m_ui->stage->takeFocus();
}

void MainWindow::enableActions(const Scene &scene)
{
    const bool isAtGame = m_modes.isAtGame();
    enableOrExplain(m_ui->actionRedo, scene.canRedo, tr("There is nothing to redo."));
    enableReview(scene);
    enableOrExplain(m_ui->actionStepBack, !isAtGame, tr("You are already at the game."));
    enableOrExplain(m_ui->actionBack, !isAtGame, tr("You are already at the game."));
    enableHelpActions(scene);
    enableMatchActions(scene);
    m_choices->refresh();
}

// It reviews the game that counts, or a try.
void MainWindow::enableReview(const Scene &scene)
{
    const GameModel &game = mode().game();
    const bool isPlaying = scene.board == BoardMode::Play && !mode().page();
    if (!isPlaying)
        enableOrExplain(m_ui->actionReview, false,
                        tr("There is no finished game of yours here to review."));
    else if (!game.position().isWholeGame())
        enableOrExplain(m_ui->actionReview, false,
                        tr("Only a game that began on an empty board can be reviewed."));
    else
        enableOrExplain(m_ui->actionReview, game.board().isOver(),
                        tr("Review opens once this game is finished."));
}

// Such an item could give an answer away, so it is off in the final test.
void MainWindow::enableHelpActions(const Scene &scene)
{
    const auto offerHelp = [&](QAction *action, bool applies = true, const QString &whyNot = {}) {
        if (scene.allowsHelp)
            enableOrExplain(action, applies, whyNot);
        else
            enableOrExplain(action, false, tr("There is no help in the final test."));
    };
    const bool isOver = mode().game().board().isOver();
    const bool isExploring = scene.board == BoardMode::Explore || scene.board == BoardMode::SetUp;
    const bool showsBoard = !mode().page();
    offerHelp(m_ui->actionUndo, scene.canUndo,
              isOver ? tr("A finished game cannot be undone.") : tr("There is nothing to undo."));
    offerHelp(m_ui->actionHint, showsBoard && takesMoves(scene.board) && mode().canHint(),
              tr("There is no move to ask about just now."));
    offerHelp(m_ui->actionCopy, showsBoard || scene.hasCard, tr("There is no board here to copy."));
    if (const std::optional<Impossibility> why = whyImpossible(mode().game().board()))
        offerHelp(m_ui->actionExplore, false, Exploration::toText(*why));
    else
        offerHelp(m_ui->actionExplore, !isExploring, tr("You are already exploring."));
    offerHelp(m_ui->actionPaste);
    offerHelp(m_ui->actionHowItWorks);
}

// Such an item works only while what it changes is in sight.
void MainWindow::enableMatchActions(const Scene &scene)
{
    const bool isAtGame = m_modes.isAtGame();
    const bool showsScore = scene.progress.isEmpty() && !mode().page();
    const std::optional<Mark> computer = m_match.lineup().computer;
    m_ui->menuOpponent->setEnabled(isAtGame);
    m_ui->menuSide->setEnabled(isAtGame);
    // The items too, since a script or a screen reader can reach them without the menu.
    enableRadioItems(m_ui->menuOpponent, isAtGame);
    enableRadioItems(m_ui->menuSide, isAtGame && computer);
    m_ui->actionSwapMarks->setChecked(m_match.swapsMarks());
    m_ui->actionSwapMarks->setEnabled(isAtGame && !computer);
    m_ui->actionNameX->setEnabled(isAtGame && computer != Mark::X);
    m_ui->actionNameO->setEnabled(isAtGame && computer != Mark::O);
    m_ui->actionResetScore->setEnabled(showsScore && !scene.score.isEmpty());
}

void MainWindow::enableOrExplain(QAction *action, bool applies, const QString &whyNot)
{
    action->setEnabled(applies);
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
    const bool isTaken = !mode().page() && m_ui->stage->board().type(*event);
    if (!isTaken)
        QMainWindow::keyPressEvent(event);
}

void MainWindow::changeEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    if ((type == QEvent::FontChange || type == QEvent::LanguageChange) && !m_modes.isEmpty()) {
        fitToFont();
        fitToSize();
    }
    if (type == QEvent::WindowStateChange)
        m_ui->actionFullScreen->setChecked(isFullScreen());
    // Whoever comes back to this window may have been playing in another.
    if (type == QEvent::ActivationChange && isActiveWindow())
        m_model.storage.sync();
    // By now a screen reader has begun on the window's title, and the greeting can follow that.
    if (type == QEvent::ActivationChange && !m_hasGreeted) {
        m_hasGreeted = true;
        greet();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::saveState()
{
    m_isClosing = true;
    m_ui->stage->players().keepTypedName();
    m_isClosing = false;
    m_settings.geometry.set(m_windowGeometry.save());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    saveState();
    QMainWindow::closeEvent(event);
}
