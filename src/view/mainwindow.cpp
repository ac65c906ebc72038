#include "view/mainwindow.h"

#include "model/match.h"
#include "ui_mainwindow.h"
#include "view/help.h"
#include "view/modes/matchcontrols.h"
#include "view/modes/playactivity.h"
#include "view/modes/practiceactivity.h"
#include "view/modes/retryactivity.h"
#include "view/modes/reviewactivity.h"
#include "view/placement.h"
#include "view/text/narrator.h"
#include "view/text/savewarnings.h"
#include "view/viewmenu.h"
#include "view/widgets/repeatguard.h"

#include <QKeyEvent>

MainWindow::MainWindow(Match &match, const QString &preferencesPath, const QString &language)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_match(match)
    , m_preferences(preferencesPath)
{
    m_ui->setupUi(this);
    new RepeatGuard(this);
    new ViewMenu(*m_ui, m_preferences, language, this);
    new SaveWarnings(match, m_ui->messages);
    m_narrator = new Narrator(*m_ui, this);
    m_matchControls = new MatchControls(*m_ui, match, this);
    setShortcuts();
    connectActions();
    connectButtons();
    returnToGame();
    restorePlacement(*this, m_preferences.value(QStringLiteral("geometry")).toByteArray());
}

MainWindow::~MainWindow() = default;

// They are set here because the form would offer them for translation.
void MainWindow::setShortcuts()
{
    m_ui->actionRestart->setShortcuts({QKeySequence::New, Qt::Key_F2});
    m_ui->actionUndo->setShortcut(QKeySequence::Undo);
    m_ui->actionHint->setShortcut(Qt::CTRL | Qt::Key_I); // Ctrl+H is ⌘H on a Mac, which hides
    m_ui->actionReview->setShortcut(Qt::CTRL | Qt::Key_R);
    m_ui->actionPractice->setShortcut(Qt::CTRL | Qt::Key_L);
    m_ui->actionBack->setShortcut(Qt::Key_Escape);
    m_ui->actionSpeakBoard->setShortcut(Qt::CTRL | Qt::Key_B);
    m_ui->actionQuit->setShortcut(Qt::CTRL | Qt::Key_Q); // QKeySequence::Quit is empty on Windows
    m_ui->actionHowToPlay->setShortcut(QKeySequence::HelpContents);
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction *action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(m_ui->actionRestart, [this] {
        returnToGame();
        m_match.startNextGame();
    });
    on(m_ui->actionUndo, [this] { m_activity->game().undo(); });
    on(m_ui->actionHint, [this] { m_activity->hint(); });
    on(m_ui->actionReview,
       [this] { start(std::make_unique<ReviewActivity>(*m_ui, *m_narrator, m_match.game())); });
    on(m_ui->actionPractice,
       [this] { start(std::make_unique<PracticeActivity>(*m_ui, *m_narrator, m_match)); });
    on(m_ui->actionBack, [this] {
        returnToGame();
        m_narrator->speakBoard();
    });
    on(m_ui->actionSpeakBoard, [this] { m_narrator->speakBoard(); });
    on(m_ui->actionQuit, [this] { close(); });
    on(m_ui->actionHowToPlay, [this] { Help::showHowToPlay(*m_ui, this); });
    on(m_ui->actionAbout, [this] { Help::showAbout(this); });
    on(m_ui->actionAboutQt, [] { QApplication::aboutQt(); });
}

void MainWindow::connectButtons()
{
    m_ui->playAgainButton->setAction(m_ui->actionRestart);
    m_ui->undoButton->setAction(m_ui->actionUndo);
    m_ui->hintButton->setAction(m_ui->actionHint);
    m_ui->showMeButton->setAction(m_ui->actionHint);
    m_ui->reviewButton->setAction(m_ui->actionReview);
    m_ui->practiceButton->setAction(m_ui->actionPractice);
    m_ui->backButton->setAction(m_ui->actionBack);
    connect(m_ui->retryButton, &QPushButton::clicked, this, [this] {
        start(std::make_unique<RetryActivity>(*m_ui, *m_narrator, m_match, m_activity->game()));
    });
}

void MainWindow::start(std::unique_ptr<Activity> activity)
{
    GameModel *game = &activity->game();
    m_ui->board->setModel(game);
    m_narrator->setModel(game);
    m_match.computer().setWaiting(game != &m_match.game());
    m_activity = std::move(activity); // only now, when nothing looks at the old one's game
    m_ui->board->setFocus();
    m_activity->begin();
}

void MainWindow::returnToGame()
{
    start(std::make_unique<PlayActivity>(*m_ui, *m_narrator, m_match.game()));
}

// A digit plays its cell wherever in the window the focus is.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (!m_ui->board->type(*event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_narrator->status().refresh();
        m_matchControls->refresh();
        m_activity->refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setValue(QStringLiteral("geometry"), saveGeometry());
    QMainWindow::closeEvent(event);
}
