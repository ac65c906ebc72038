#include "view/modes/matchcontrols.h"

#include "model/match.h"
#include "ui_mainwindow.h"

#include <QMessageBox>

MatchControls::MatchControls(Ui::MainWindow &ui, Match &match, QWidget *window)
    : QObject(window)
    , m_ui(ui)
    , m_match(match)
{
    connect(ui.opponentBox, &ChoiceBox::chosen, this, &MatchControls::commitChoice);
    connect(ui.sideBox, &ChoiceBox::chosen, this, &MatchControls::commitChoice);
    connect(ui.actionResetScore, &QAction::triggered, this, &MatchControls::askToResetScore);
    // A choice and a score both change the saved data, so this one signal covers them.
    connect(&match.storage(), &Storage::changed, this, &MatchControls::refresh);
    refresh();
}

// The form lists the items of both boxes in the order of their enums.
void MatchControls::commitChoice()
{
    m_ui.board->setFocus();
    m_match.choose(Opponent(m_ui.opponentBox->currentIndex()), Side(m_ui.sideBox->currentIndex()));
}

void MatchControls::refresh()
{
    const bool isTwoPeople = m_match.opponent() == Opponent::Human;
    m_ui.opponentBox->setCurrentIndex(static_cast<int>(m_match.opponent()));
    m_ui.sideBox->setCurrentIndex(static_cast<int>(m_match.side()));
    m_ui.sideBox->setEnabled(!isTwoPeople);

    const Score score = m_match.score();
    const QString text =
        isTwoPeople ? tr("X wins %1 · O wins %2\nDraws %3") : tr("Wins %1 · Losses %2\nDraws %3");
    m_ui.scoreLabel->setText(text.arg(score.wins).arg(score.losses).arg(score.draws));
    m_ui.actionResetScore->setEnabled(score != Score());
}

void MatchControls::askToResetScore()
{
    auto *question = new QMessageBox(QMessageBox::Question, tr("Reset Score"),
                                     tr("Reset the score for “%1”? It cannot be brought back.")
                                         .arg(m_ui.opponentBox->currentText()),
                                     QMessageBox::Yes | QMessageBox::Cancel, m_ui.board->window());
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, &m_match,
            &Match::resetScore);
    question->open();
}
