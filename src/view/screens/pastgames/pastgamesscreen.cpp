#include "view/screens/pastgames/pastgamesscreen.h"

#include "ui_pastgamesscreen.h"
#include "view/screens/changecommand.h"
#include "view/screens/review/reviewscreen.h"
#include "view/widgets/question.h"

PastGamesScreen::PastGamesScreen(const Context &context)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::PastGamesScreen>())
    , m_list(context.model.pastGames)
    , m_undoStack(context.drafts.pastGameDeletions)
{
    setUpForm(*m_ui);
    setContent(m_ui->page, FullWidth);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->deleteButton, Icon::Bin);
    addButton(m_ui->clearButton, Icon::Bin);
    addPrimaryButton(m_ui->reviewButton, Icon::Lens);
    m_ui->gameList->setItemDelegate(new PastGameDelegate(m_ui->gameList));
    m_ui->gameList->setModel(&m_list);
    m_ui->gameList->setCardSize({24, 6.4});

    connect(m_ui->reviewButton, &QPushButton::clicked, this, &PastGamesScreen::review);
    connect(m_ui->gameList, &CardList::rowChosen, this, &PastGamesScreen::review);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &PastGamesScreen::deleteGame);
    connect(m_ui->gameList, &CardList::deletePressed, this, &PastGamesScreen::deleteGame);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &PastGamesScreen::askToClear);
    connect(m_ui->gameList, &CardList::positionRestored, this, [this] { refresh(); });
}

PastGamesScreen::~PastGamesScreen() = default;

const PastGame &PastGamesScreen::chosenGame() const
{
    return m_list.games().at(std::max(m_ui->gameList->currentRow(), 0));
}

void PastGamesScreen::review()
{
    const PastGame &game = chosenGame();
    open(new ReviewScreen(context(), game.moves, game.lineup, ReviewScreen::PastGame));
}

void PastGamesScreen::deleteGame()
{
    m_undoStack.push(new ChangeCommand(model().pastGames.prepareDeletion({chosenGame().id})));
    refresh(Narration::StatusAndCoach);
}

void PastGamesScreen::undo()
{
    const QList<PastGame> before = m_list.games();
    m_undoStack.undo();
    for (int row = 0; row < m_list.games().size(); ++row) {
        if (!before.contains(m_list.games().at(row)))
            m_ui->gameList->setCurrentRow(row);
    }
    refresh(Narration::StatusAndCoach);
}

void PastGamesScreen::askToClear()
{
    const auto clear = [this, clearing = model().pastGames.prepareClearing()]() mutable {
        m_undoStack.clear();
        clearing.apply();
    };
    confirm(this, tr("Clear the List"),
            tr("Take every game off this list? You cannot get them back here. They stay in the "
               "saved file, and still count for scores and stars."),
            clear);
}

ScreenState PastGamesScreen::state() const
{
    ScreenState state;
    state.status = tr("Past games: %1").arg(m_list.games().size());
    state.actions.canUndo = m_undoStack.canUndo();
    if (state.actions.canUndo)
        state.messages.coach.line =
            tr("Undo brings back the game that you deleted. The score stays.");
    else if (m_list.games().empty())
        state.messages.coach.line = tr("Finish a game, and it will be here.");
    else
        state.messages.coach.line =
            tr("Choose a game to review. The last %1 are listed.").arg(PastGames::maxListed);
    return state;
}

void PastGamesScreen::updateWidgets()
{
    const bool hasGames = !m_list.games().empty();
    m_ui->reviewButton->setAvailable(true, hasGames);
    m_ui->clearButton->setAvailable(hasGames);
    m_ui->deleteButton->setAvailable(hasGames);
    m_ui->undoButton->setAvailable(m_undoStack.canUndo());
    if (hasGames) {
        setDefaultFocus(m_ui->gameList);
    } else {
        m_ui->gameList->clearFocus();
        setDefaultFocus(backButton());
    }
    m_ui->gameList->setEnabled(hasGames);
}
