#include "view/mainwindow.h"

#include "model/gamemodel.h"
#include "ui_mainwindow.h"
#include "view/help.h"
#include "view/narrator.h"
#include "view/placement.h"
#include "view/viewmenu.h"

#include <QKeyEvent>

MainWindow::MainWindow(GameModel &game, const QString &preferencesPath, const QString &language)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_game(game)
    , m_preferences(preferencesPath)
{
    m_ui->setupUi(this);
    new ViewMenu(*m_ui, m_preferences, language, this);
    m_narrator = new Narrator(*m_ui, this);
    connectActions();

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
    m_ui->actionSpeakBoard->setShortcut(Qt::CTRL | Qt::Key_B);
    m_ui->actionQuit->setShortcut(Qt::CTRL | Qt::Key_Q); // QKeySequence::Quit is empty on Windows
    m_ui->actionHowToPlay->setShortcut(QKeySequence::HelpContents);
    for (QAction *action : findChildren<QAction *>())
        action->setAutoRepeat(false);

    connect(m_ui->actionRestart, &QAction::triggered, this, [this] {
        m_ui->board->setFocus();
        m_game.restart();
    });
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
    m_ui->playAgainButton->setVisible(m_game.board().isOver());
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
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setValue(QStringLiteral("geometry"), saveGeometry());
    QMainWindow::closeEvent(event);
}
