#include "view/screens/explore/setupscreen.h"

#include "ui_setupscreen.h"
#include "view/screens/explore/explorescreen.h"

SetUpScreen::SetUpScreen(const Context &context, const Board &start)
    : Screen(context)
    , m_ui(std::make_unique<Ui::SetUpScreen>())
    , m_start(start)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->clearButton, Icon::Bin);
    setPrimaryButton(m_ui->doneButton, Icon::Tick);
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

// A board that is given up goes on the shelf. One that came from there and is now done leaves it.
void SetUpScreen::end()
{
    DraftStore &drafts = context().drafts;
    if (game().board() == m_start)
        return;
    if (!m_isDone) {
        drafts.setUp = game().board();
        drafts.isSetUpLater = true;
    } else if (drafts.setUp == game().board()) {
        drafts.setUp.reset();
    }
}

void SetUpScreen::pick(Cell cell)
{
    if (game().board().at(cell) == m_tool)
        place(cell, std::nullopt);
    else
        place(cell, m_tool);
}

void SetUpScreen::place(Cell cell, std::optional<Mark> mark)
{
    const Board board = game().board().with(cell, mark);
    change(board.startedBy(evidentStarter(board).value_or(m_start.starter())));
    present(Narration::StatusAndCoach);
}

void SetUpScreen::chooseTool(Tool tool)
{
    m_tool = tool;
    present();
}

void SetUpScreen::clear()
{
    change(Board());
    present(Narration::Board);
}

void SetUpScreen::finish()
{
    m_isDone = true;
    if (game().board() == m_start) // then the mode below still knows its moves
        emit wantsToGoBack();
    else
        handOver(new ExploreScreen(context(), game().position(), ExploreScreen::NewPosition));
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
    present(Narration::Board);
}

Scene SetUpScreen::plainScene(const CoachText &) const
{
    Scene scene;
    scene.board = BoardMode::SetUp;
    scene.progress = tr("Setting up");
    scene.canUndo = !m_earlier.empty();
    scene.canRedo = !m_later.empty();
    if (const std::optional<Impossibility> why = whyImpossible(game().board())) {
        scene.caption = tr("No game can reach this board");
        scene.coach.text = Exploration::toText(*why);
    } else if (m_earlier.size() == 1 && game().board() == m_start) {
        scene.notice = tr("Undo brings back the board that you were setting up.");
    } else {
        scene.notice = tr("Click a cell to place the mark chosen above, or type X, O or Delete.");
    }
    return scene;
}

void SetUpScreen::retranslate()
{
    m_ui->retranslateUi(this);
}

void SetUpScreen::updatePanel()
{
    m_ui->xButton->setChecked(m_tool == Mark::X);
    m_ui->oButton->setChecked(m_tool == Mark::O);
    m_ui->emptyButton->setChecked(!m_tool);
    m_ui->undoButton->setAvailable(true, !m_earlier.empty());
    m_ui->doneButton->setAvailable(true, !whyImpossible(game().board()));
}
