#include "view/modes/retryactivity.h"

#include "model/match.h"
#include "ui_mainwindow.h"
#include "view/text/narrator.h"

RetryActivity::RetryActivity(Ui::MainWindow &ui, Narrator &narrator, Match &match,
                             const GameModel &from)
    : Activity(ui, narrator)
    , m_computer(m_game, match.computer().delayMs(), match.random())
    , m_start(from.moves().begin(), from.moves().end() - 1)
{
    connect(&m_game, &GameModel::changed, this, &RetryActivity::refresh);
    connect(ui.tryAgainButton, &QPushButton::clicked, this, &RetryActivity::begin);
}

void RetryActivity::begin()
{
    m_game.resume(m_start, other(Board::fromMoves(m_start)->turn()));
    coach([](const Sentences &) { return tr("Try another move. This game does not count."); });
    narrator().speakBoard();
}

void RetryActivity::refresh()
{
    ui().taskLabel->setText(tr("Not scored"));
    QList<QWidget *> controls{ui().retryLabel, ui().taskLabel, ui().backButton};
    if (m_game.board().isOver())
        controls << ui().tryAgainButton;
    else
        controls << ui().undoButton << ui().hintButton;
    arrange(BoardMode::Play, controls);
}
