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
    connect(m_ui->swapBox, &ChoiceBox::chosen, this, [this](int swaps) {
        releaseFocus();
        m_match.setSwapsMarks(swaps != 0);
    });
    connect(&match, &Match::lineupChanged, this, [this] { present(); });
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
    else if (const Players players(lineup()); players.needNumbers() && game().moves().empty())
        scene.notice = tr("%1 is X, and starts.").arg(players.badge(Mark::X));
    return scene;
}

// The window hands a free focus to the board.
void PlayMode::releaseFocus()
{
    if (QWidget *focused = window()->focusWidget())
        focused->clearFocus();
}

void PlayMode::choose(Opponent opponent, Side side)
{
    releaseFocus();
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
    const auto swapping = [](bool swaps) { return swaps ? tr("Swap marks") : tr("Keep marks"); };
    m_ui->swapBox->setChoices(std::array{false, true}, swapping, m_match.swapsMarks());
    const bool isTwoPeople = m_match.opponent() == Opponent::Human;
    for (ChoiceBox *box : {m_ui->sideBox, m_ui->swapBox}) {
        const bool applies = (box == m_ui->swapBox) == isTwoPeople;
        if (!applies)
            box->clearFocus();
        box->setVisible(applies);
        box->setEnabled(applies);
    }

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
