#include "view/modes/reviewmode.h"

#include "ui_reviewpanel.h"
#include "view/modes/retrymode.h"

ReviewMode::ReviewMode(const Cells &moves, Lineup lineup, Source source, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::ReviewPanel>())
    , m_lineup(std::move(lineup))
    , m_source(source)
    , m_review(moves, m_lineup.computer)
{
    m_ui->setupUi(this);
    setGame(m_review.game());
    bind(m_ui->backButton, Command::Back);
    connect(m_ui->moveStrip, &MoveStrip::chosen, this, &ReviewMode::goTo);
    connect(m_ui->wrongButton, &QPushButton::clicked, this, [this] { explain(WhatGoesWrong); });
    connect(m_ui->betterButton, &QPushButton::clicked, this, [this] { explain(WhatWasBetter); });
    connect(m_ui->retryButton, &QPushButton::clicked, this, [this, setup] {
        emit handedOver(new RetryMode({Board(), m_review.retryStart()}, setup));
    });
}

ReviewMode::~ReviewMode() = default;

QWidget *ReviewMode::heading() const
{
    return m_ui->moveStrip;
}

QString ReviewMode::title() const
{
    if (m_source == Live)
        return {};
    return m_source == Past ? tr("Past game") : tr("Pasted game");
}

Scene ReviewMode::plainScene(const Sentences &say) const
{
    Scene scene;
    scene.board = BoardMode::ReadOnly;
    scene.caption =
        tr("Reviewing move %1 of %2").arg(m_review.index() + 1).arg(m_review.verdicts().size());
    scene.progress = title(); // the score has nothing to do with another game
    scene.subject = m_review.verdict().player;
    scene.coach = {say.review(m_review.verdict()), sketchOfReview(m_review.verdict())};
    if (m_review.isFlawless() && m_review.index() == 0) {
        scene.coach.words = game().computer()
                                ? tr("You made no mistake in this game.")
                                : tr("A flawless game: nobody gave away a win or a draw.");
    }
    return scene;
}

void ReviewMode::begin()
{
    m_ui->moveStrip->setFocus();
    present(Speech::StatusAndCoach);
}

void ReviewMode::goTo(int index)
{
    m_review.goTo(index);
    present(Speech::StatusAndCoach);
}

void ReviewMode::updatePanel()
{
    m_ui->moveStrip->setMoves(m_review.verdicts(), m_review.index());
    const Verdict &verdict = m_review.verdict();
    nameButton(m_ui->wrongButton, WhatGoesWrong, tr("What goes wrong"));
    nameButton(m_ui->betterButton, WhatWasBetter,
               verdict.couldHaveWon ? tr("What would have won") : tr("What would have held"));
    m_ui->wrongButton->offer(verdict.isMistake() && verdict.isNowLost());
    m_ui->betterButton->offer(verdict.isMistake() || verdict.kind == Verdict::WinsLate);
}

void ReviewMode::retranslate()
{
    m_ui->retranslateUi(this);
}
