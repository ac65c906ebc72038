#include "view/modes/playmode.h"

#include "ui_playpanel.h"
#include "view/text/names.h"

PlayMode::PlayMode(Match &match)
    : m_ui(std::make_unique<Ui::PlayPanel>())
    , m_match(match)
{
    m_ui->setupUi(this);
    setGame(match.game());
    bind(m_ui->undoButton, Command::Undo);
    bind(m_ui->hintButton, Command::Hint);
    bind(m_ui->practiceButton, Command::Lessons);
    bind(m_ui->playAgainButton, Command::Restart);
    bind(m_ui->reviewButton, Command::Review);
    connect(m_ui->opponentBox, &ChoiceBox::chosen, this,
            [this](int opponent) { choose(Opponent(opponent), m_match.side()); });
    connect(m_ui->sideBox, &ChoiceBox::chosen, this,
            [this](int side) { choose(m_match.opponent(), Side(side)); });
}

PlayMode::~PlayMode() = default;

QWidget *PlayMode::heading() const
{
    return m_ui->heading;
}

Scene PlayMode::plainScene(const Sentences &) const
{
    Scene scene;
    if (m_match.canUndo())
        scene.commands << Command::Undo;
    if (canHint())
        scene.commands << Command::Hint;
    if (game().board().isOver())
        scene.commands << Command::Review;
    if (m_match.canBringBack())
        scene.notice = tr("Undo brings back your unfinished game.");
    return scene;
}

void PlayMode::choose(Opponent opponent, Side side)
{
    // The window hands a free focus to the board.
    m_ui->opponentBox->clearFocus();
    m_ui->sideBox->clearFocus();
    m_match.choose(opponent, side);
    present();
}

void PlayMode::undo()
{
    m_match.undo();
}

void PlayMode::updatePanel()
{
    m_ui->opponentBox->setChoices(allOpponents, Names::opponent, m_match.opponent());
    m_ui->sideBox->setChoices(allSides, Names::side, m_match.side());
    m_ui->sideBox->setEnabled(m_match.opponent() != Opponent::Human);

    const bool isOver = game().board().isOver();
    m_ui->undoButton->offer(!isOver, m_match.canUndo());
    nameButton(m_ui->hintButton, Hint, tr("Hint"));
    m_ui->hintButton->offer(!isOver, canHint());
    m_ui->practiceButton->offer(!isOver);
    m_ui->playAgainButton->offer(isOver);
    m_ui->reviewButton->offer(isOver);
}

void PlayMode::retranslate()
{
    m_ui->retranslateUi(this);
}
