#include "view/screens/explore/explorescreen.h"

#include "ui_explorescreen.h"
#include "view/screens/explore/setupscreen.h"
#include "view/screens/review/retryscreen.h"

ExploreScreen::ExploreScreen(const Context &context, const Position &position, Source source,
                             bool mayOBeNext)
    : BoardScreen(context)
    , m_ui(std::make_unique<Ui::ExploreScreen>())
    , m_drafts(context.drafts)
    , m_positionBelow(source == ScreenBelow ? position : Position())
    , m_mayOBeNext(mayOBeNext)
{
    m_history.load({position});

    setUpForm(*m_ui);
    m_ui->heading->setLayoutDirection(Qt::LeftToRight); // so that the arrows point outwards
    setGame(m_history);
    connect(&game(), &GameModel::finished, this, &ExploreScreen::celebrateResult);
    addUndoButton(m_ui->undoButton);
    addHintButton(m_ui->hintButton);
    addButton(m_ui->oToMoveButton, Icon::Swap);
    addPrimaryButton(m_ui->playOnButton, Icon::Play);
    m_ui->previousButton->setPicture(Icon::Back);
    m_ui->setUpButton->setPicture(Icon::Pencil);
    m_ui->nextButton->setPicture(Icon::Next);
    m_ui->previousButton->setAcceptsDoubleClick(true);
    m_ui->nextButton->setAcceptsDoubleClick(true);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, &ExploreScreen::redo);
    connect(m_ui->oToMoveButton, &QPushButton::clicked, this, &ExploreScreen::letOMove);
    connect(m_ui->setUpButton, &QPushButton::clicked, this,
            [this, context] { open(new SetUpScreen(context, game().board())); });
    connect(m_ui->playOnButton, &QPushButton::clicked, this,
            [this, context] { open(new RetryScreen(context, game().position())); });
}

ExploreScreen::~ExploreScreen() = default;

void ExploreScreen::aboutToClose()
{
    if (m_history.state().furthest == m_positionBelow)
        return;
    m_drafts.exploration = m_history.state();
    // If it closes while covered, the screen above it has the newer work.
    if (isActive())
        m_drafts.isSetUpNewer = false;
}

void ExploreScreen::onGameChanged()
{
    m_stage = InUse;
    BoardScreen::onGameChanged();
}

void ExploreScreen::undo()
{
    if (offersSetUp())
        restoreSetUp();
    else if (offersExploration())
        swapWithDraft(DraftRestored);
    else
        step(-1);
}

void ExploreScreen::redo()
{
    if (m_stage == DraftRestored)
        swapWithDraft(Untouched);
    else
        step(1);
}

bool ExploreScreen::handleKey(int key)
{
    if (key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    step(key == Qt::Key_PageUp ? -1 : 1);
    return true;
}

bool ExploreScreen::offersSetUp() const
{
    return m_stage == Untouched && m_drafts.setUp && m_drafts.isSetUpNewer
           && m_drafts.setUp != game().board();
}

bool ExploreScreen::offersExploration() const
{
    return m_stage == Untouched && m_drafts.exploration
           && m_drafts.exploration->furthest != m_history.state().furthest;
}

void ExploreScreen::restoreSetUp()
{
    auto *setUp = new SetUpScreen(context(), game().board());
    setUp->undo();
    open(setUp);
}

void ExploreScreen::swapWithDraft(Stage stage)
{
    const Exploration::State draft = m_drafts.exploration.value();
    m_drafts.exploration = m_history.state();
    m_history.load(draft);
    m_stage = stage;
    refresh(Narration::Board);
}

void ExploreScreen::step(int moves)
{
    m_history.step(moves);
    refresh(Narration::Board);
}

void ExploreScreen::letOMove()
{
    m_history.load({Position{game().board().startedBy(Mark::O)}});
    m_stage = InUse;
    refresh(Narration::Board);
}

void ExploreScreen::describe(State &state) const
{
    state.board.showsOutlook = true;
    state.actions.isExploring = true;
    state.scoreboard.title = tr("Exploring");
    state.actions.canUndo = canUndo();
    state.actions.canRedo = canRedo();
    if (offersSetUp())
        state.coach.text = tr("Undo brings back the board that you were setting up.");
    else if (offersExploration())
        state.coach.text = tr("Undo brings back what you explored last.");
    else if (canHint())
        state.coach.text = tr("Play both sides. Each cell shows who can win.");
}

void ExploreScreen::updateButtons()
{
    setCoachButtonText(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->setAvailable(true, canHint());
    m_ui->playOnButton->setAvailable(true, canHint());
    const bool offersO = m_mayOBeNext && m_stage == Untouched;
    m_ui->oToMoveButton->setAvailable(offersO);
    m_ui->undoButton->setAvailable(!offersO || canUndo(), canUndo());
    m_ui->previousButton->setAvailable(true, m_history.canStep(-1));
    m_ui->nextButton->setAvailable(true, canRedo());
}
