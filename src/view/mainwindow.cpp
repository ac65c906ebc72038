#include "view/mainwindow.h"

#include "model/match.h"
#include "ui_mainwindow.h"
#include "view/help.h"
#include "view/matchcontrols.h"
#include "view/narrator.h"
#include "view/placement.h"
#include "view/savewarnings.h"
#include "view/viewmenu.h"

#include <QKeyEvent>

MainWindow::MainWindow(Match &match, const QString &preferencesPath, const QString &language)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_match(match)
    , m_preferences(preferencesPath)
{
    m_ui->setupUi(this);
    new ViewMenu(*m_ui, m_preferences, language, this);
    m_narrator = new Narrator(*m_ui, this);
    m_matchControls = new MatchControls(*m_ui, match, this);
    new SaveWarnings(match, m_ui->messages);
    connectActions();

    GameModel &game = match.game();
    m_ui->board->setModel(&game);
    m_narrator->setModel(&game);
    connect(&game, &GameModel::changed, this, &MainWindow::refreshControls);
    refreshControls();
    m_ui->board->setFocus();
    restorePlacement(*this, m_preferences.value(QStringLiteral("geometry")).toByteArray());
}

MainWindow::~MainWindow() = default;

void MainWindow::connectActions()
{
    // Shortcuts are set here, since the form would offer them for translation.
    m_ui->actionRestart->setShortcuts({QKeySequence::New, Qt::Key_F2});
    m_ui->actionUndo->setShortcut(QKeySequence::Undo);
    m_ui->actionSpeakBoard->setShortcut(Qt::CTRL | Qt::Key_B);
    m_ui->actionQuit->setShortcut(Qt::CTRL | Qt::Key_Q); // QKeySequence::Quit is empty on Windows
    m_ui->actionHowToPlay->setShortcut(QKeySequence::HelpContents);
    for (QAction *action : findChildren<QAction *>())
        action->setAutoRepeat(false);

    connect(m_ui->actionRestart, &QAction::triggered, this, [this] {
        m_ui->board->setFocus();
        m_match.startNextGame();
    });
    connect(m_ui->actionUndo, &QAction::triggered, this, [this] {
        m_ui->board->setFocus();
        m_match.game().undo();
    });
    m_ui->undoButton->setAction(m_ui->actionUndo);
    connect(m_ui->actionSpeakBoard, &QAction::triggered, m_narrator, &Narrator::speakBoard);
    connect(m_ui->actionQuit, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->actionHowToPlay, &QAction::triggered, this,
            [this] { Help::showHowToPlay(*m_ui, this); });
    connect(m_ui->actionAbout, &QAction::triggered, this, [this] { Help::showAbout(this); });
    connect(m_ui->actionAboutQt, &QAction::triggered, qApp, &QApplication::aboutQt);
    m_ui->playAgainButton->setAction(m_ui->actionRestart);
}

void MainWindow::refreshControls()
{
    const bool isOver = m_match.game().board().isOver();
    m_ui->playAgainButton->setVisible(isOver);
    m_ui->undoButton->setVisible(!isOver);
    m_ui->actionUndo->setEnabled(m_match.game().canUndo());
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
        m_narrator->refresh();
        m_matchControls->refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setValue(QStringLiteral("geometry"), saveGeometry());
    QMainWindow::closeEvent(event);
}
