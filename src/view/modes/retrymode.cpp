#include "view/modes/retrymode.h"

#include "ui_retrypanel.h"

RetryMode::RetryMode(const Position &start, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::RetryPanel>())
    , m_retry(start, setup)
{
    m_ui->setupUi(this);
    setGame(m_retry.game());
    bind(m_ui->undoButton, Command::Undo);
    bind(m_ui->hintButton, Command::Hint);
    bind(m_ui->backButton, Command::Back);
    connect(m_ui->tryAgainButton, &QPushButton::clicked, this, &RetryMode::begin);
}

RetryMode::~RetryMode() = default;

QWidget *RetryMode::heading() const
{
    return m_ui->heading;
}

QString RetryMode::title() const
{
    return m_ui->retryLabel->text();
}

Scene RetryMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.progress = tr("Not scored");
    if (m_retry.canUndo())
        scene.commands << Command::Undo;
    if (canHint())
        scene.commands << Command::Hint;
    if (m_retry.isAtStart())
        scene.coach.words = tr("Try a move. This game does not count.");
    return scene;
}

void RetryMode::begin()
{
    m_retry.startOver();
    present(Speech::Everything);
}

void RetryMode::updatePanel()
{
    const bool isOver = game().board().isOver();
    m_ui->undoButton->offer(!isOver, m_retry.canUndo());
    nameButton(m_ui->hintButton, Hint, tr("Hint"));
    m_ui->hintButton->offer(!isOver, canHint());
    m_ui->tryAgainButton->offer(isOver);
}

void RetryMode::retranslate()
{
    m_ui->retranslateUi(this);
}
