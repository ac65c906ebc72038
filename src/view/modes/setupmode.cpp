#include "view/modes/setupmode.h"

#include "ui_setuppanel.h"
#include "view/modes/exploremode.h"

SetUpMode::SetUpMode(const Context &context, const Board &start)
    : Mode(context)
    , m_ui(std::make_unique<Ui::SetUpPanel>())
    , m_start(start)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->clearButton, Icon::Bin);
    setWayOn(m_ui->doneButton, Icon::Tick);
    connect(m_ui->xButton, &QPushButton::clicked, this, [this] { chooseTool(Mark::X); });
    connect(m_ui->oButton, &QPushButton::clicked, this, [this] { chooseTool(Mark::O); });
    connect(m_ui->emptyButton, &QPushButton::clicked, this, [this] { chooseTool(std::nullopt); });
    connect(m_ui->clearButton, &QPushButton::clicked, this, &SetUpMode::clear);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &SetUpMode::finish);

    if (context.shelf.setUp && context.shelf.setUp != m_start)
        m_earlier.push_back(*context.shelf.setUp);
    game().resumeAt({m_start});
}

SetUpMode::~SetUpMode() = default;

// A board that is given up goes on the shelf. One that came from there and is now done leaves it.
void SetUpMode::end()
{
    Shelf &shelf = context().shelf;
    if (game().board() == m_start)
        return;
    if (!m_isDone) {
        shelf.setUp = game().board();
        shelf.isSetUpLater = true;
    } else if (shelf.setUp == game().board()) {
        shelf.setUp.reset();
    }
}

void SetUpMode::pick(Cell cell)
{
    if (game().board().at(cell) == m_tool)
        place(cell, std::nullopt);
    else
        place(cell, m_tool);
}

void SetUpMode::place(Cell cell, std::optional<Mark> mark)
{
    const Board board = game().board().with(cell, mark);
    change(board.startedBy(evidentStarter(board).value_or(m_start.starter())));
    present(Narration::StatusAndCoach);
}

void SetUpMode::chooseTool(Tool tool)
{
    m_tool = tool;
    present();
}

void SetUpMode::clear()
{
    change(Board());
    present(Narration::Board);
}

void SetUpMode::finish()
{
    m_isDone = true;
    if (game().board() == m_start) // then the mode below still knows its moves
        emit wantsToGoBack();
    else
        handOver(new ExploreMode(context(), game().position(), ExploreMode::NewPosition));
}

void SetUpMode::change(const Board &board)
{
    if (board == game().board()) // or Undo would have a step that does nothing
        return;
    m_earlier.push_back(game().board());
    m_later.clear();
    game().resumeAt({board});
}

void SetUpMode::step(std::vector<Board> &from, std::vector<Board> &to)
{
    to.push_back(game().board());
    const Board board = from.back();
    from.pop_back();
    game().resumeAt({board});
    present(Narration::Board);
}

Scene SetUpMode::plainScene(const CoachWords &) const
{
    Scene scene;
    scene.board = BoardMode::SetUp;
    scene.progress = tr("Setting up");
    scene.canUndo = !m_earlier.empty();
    scene.canRedo = !m_later.empty();
    if (const std::optional<Impossibility> why = whyImpossible(game().board())) {
        scene.caption = tr("No game can reach this board");
        scene.coach.words = Exploration::inWords(*why);
    } else if (m_earlier.size() == 1 && game().board() == m_start) {
        scene.notice = tr("Undo brings back the board that you were setting up.");
    } else {
        scene.notice = tr("Click a cell to place the mark chosen above, or type X, O or Delete.");
    }
    return scene;
}

void SetUpMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void SetUpMode::updatePanel()
{
    m_ui->xButton->setChecked(m_tool == Mark::X);
    m_ui->oButton->setChecked(m_tool == Mark::O);
    m_ui->emptyButton->setChecked(!m_tool);
    m_ui->undoButton->offer(true, !m_earlier.empty());
    m_ui->doneButton->offer(true, !whyImpossible(game().board()));
}
