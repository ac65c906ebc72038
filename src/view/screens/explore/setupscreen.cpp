#include "view/screens/explore/setupscreen.h"

#include "ui_setupscreen.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/screens/explore/explorescreen.h"
#include "view/widgets/keyboard.h"

SetUpScreen::SetUpScreen(const Context &context, const Board &start)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::SetUpScreen>())
    , m_start(start)
{
    setUpForm(*m_ui);
    setGame(m_game);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->clearButton, Icon::Bin);
    addPrimaryButton(m_ui->doneButton, Icon::Tick);
    connect(m_ui->xButton, &QPushButton::clicked, this, [this] { chooseTool(Mark::X); });
    connect(m_ui->oButton, &QPushButton::clicked, this, [this] { chooseTool(Mark::O); });
    connect(m_ui->emptyButton, &QPushButton::clicked, this, [this] { chooseTool(std::nullopt); });
    connect(m_ui->clearButton, &QPushButton::clicked, this, &SetUpScreen::clear);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &SetUpScreen::finish);

    if (context.drafts.setUp && context.drafts.setUp != m_start)
        m_earlier.push_back(*context.drafts.setUp);
    game().resumeAt({m_start});
}

SetUpScreen::~SetUpScreen() = default;

// An abandoned board is kept as a draft. Finishing a restored draft removes it.
void SetUpScreen::aboutToClose()
{
    DraftStore &drafts = context().drafts;
    if (game().board() == m_start)
        return;
    if (!m_isDone) {
        drafts.setUp = game().board();
        drafts.isSetUpNewer = true;
    } else if (drafts.setUp == game().board()) {
        drafts.setUp.reset();
    }
}

void SetUpScreen::onCellPicked(Cell cell)
{
    if (game().board().at(cell) == m_tool)
        place(cell, std::nullopt);
    else
        place(cell, m_tool);
}

void SetUpScreen::onEnterPressed()
{
    BoardView &board = context().board;
    board.play(board.keyboard().focusedCell());
}

bool SetUpScreen::handleTyping(const QKeyEvent &event)
{
    const std::map<int, std::optional<Mark>> marks{{Qt::Key_X, Mark::X},
                                                   {Qt::Key_O, Mark::O},
                                                   {Qt::Key_0, Mark::O},
                                                   {Qt::Key_Delete, std::nullopt},
                                                   {Qt::Key_Backspace, std::nullopt},
                                                   {Qt::Key_Period, std::nullopt}};
    const int key = latinKeyOf(event);
    if (!marks.contains(key) || hasShortcutModifier(event))
        return BoardScreen::handleTyping(event);

    BoardView &board = context().board;
    const Cell cell = board.keyboard().focusedCell();
    const QString markBefore = board.button(cell)->text();
    place(cell, marks.at(key));
    board.keyboard().focusPlayedCell(cell, markBefore);
    return true;
}

void SetUpScreen::place(Cell cell, std::optional<Mark> mark)
{
    const Board board = game().board().with(cell, mark);
    change(board.startedBy(evidentStarter(board).value_or(m_start.starter())));
    refresh(Narration::StatusAndCoach);
}

void SetUpScreen::chooseTool(Tool tool)
{
    m_tool = tool;
    refresh();
}

void SetUpScreen::clear()
{
    change(Board());
    refresh(Narration::Board);
}

void SetUpScreen::finish()
{
    m_isDone = true;
    if (game().board() == m_start) // the screen below still has the moves
        goBack();
    else
        replaceWith(new ExploreScreen(context(), game().position(), ExploreScreen::NewPosition));
}

void SetUpScreen::change(const Board &board)
{
    if (board == game().board()) // or Undo would have a step that does nothing
        return;
    m_earlier.push_back(game().board());
    m_later.clear();
    game().resumeAt({board});
}

void SetUpScreen::step(std::vector<Board> &from, std::vector<Board> &to)
{
    to.push_back(game().board());
    const Board board = from.back();
    from.pop_back();
    game().resumeAt({board});
    refresh(Narration::Board);
}

void SetUpScreen::describe(State &state) const
{
    state.board.acceptsMoves = false;
    state.actions.isExploring = true;
    state.scoreboard.title = tr("Setting up");
    state.actions.canUndo = !m_earlier.empty();
    state.actions.canRedo = !m_later.empty();
    if (const std::optional<Impossibility> why = whyImpossible(game().board())) {
        state.status = tr("No game can look like this");
        state.coach.text = Exploration::toText(*why);
    } else if (m_earlier.size() == 1 && game().board() == m_start) {
        state.messages.notice = tr("Undo brings back the board that you were setting up.");
    } else {
        state.messages.notice =
            tr("Click a cell to place the mark chosen above, or type X, O or Delete.");
    }
}

void SetUpScreen::updateButtons()
{
    m_ui->xButton->setChecked(m_tool == Mark::X);
    m_ui->oButton->setChecked(m_tool == Mark::O);
    m_ui->emptyButton->setChecked(!m_tool);
    m_ui->undoButton->setAvailable(true, !m_earlier.empty());
    m_ui->doneButton->setAvailable(true, !whyImpossible(game().board()));
}
