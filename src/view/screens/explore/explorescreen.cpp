#include "view/screens/explore/explorescreen.h"

#include "ui_explorescreen.h"
#include "view/screens/explore/setupscreen.h"
#include "view/screens/review/retryscreen.h"

ExploreScreen::ExploreScreen(const Context &context, const Position &position, Source source,
                             bool mayOBeNext)
    : Screen(context)
    , m_ui(std::make_unique<Ui::ExploreScreen>())
    , m_drafts(context.drafts)
    , m_notWorthKeeping(source == ScreenBelow ? position : Position())
    , m_mayOBeNext(mayOBeNext)
{
    m_history.load({position});
    connect(&m_history.game(), &GameModel::changed, this, [this] { m_state = InUse; });

    m_ui->setupUi(this);
    m_ui->heading->setLayoutDirection(Qt::LeftToRight); // so that the arrows point outwards
    setHeading(m_ui->heading);
    setGame(m_history.game());
    addUndoButton(m_ui->undoButton);
    addHintButton(m_ui->hintButton);
    addButton(m_ui->oToMoveButton, Icon::Swap);
    setPrimaryButton(m_ui->playOnButton, Icon::Play);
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

void ExploreScreen::end()
{
    if (m_history.state().furthest == m_notWorthKeeping)
        return;
    m_drafts.exploration = m_history.state();
    // If it ends while it is covered, then what covers it is the more recent work.
    if (isActive())
        m_drafts.isSetUpLater = false;
}

void ExploreScreen::undo()
{
    if (offersSetUp())
        bringBackSetUp();
    else if (offersExploration())
        swapWithDraft(BroughtBack);
    else
        step(-1);
}

void ExploreScreen::redo()
{
    if (m_state == BroughtBack)
        swapWithDraft(Untouched);
    else
        step(1);
}

bool ExploreScreen::takeKey(int key)
{
    if (key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    step(key == Qt::Key_PageUp ? -1 : 1);
    return true;
}

bool ExploreScreen::offersSetUp() const
{
    return m_state == Untouched && m_drafts.setUp && m_drafts.isSetUpLater
           && m_drafts.setUp != game().board();
}

bool ExploreScreen::offersExploration() const
{
    return m_state == Untouched && m_drafts.exploration
           && m_drafts.exploration->furthest != m_history.state().furthest;
}

void ExploreScreen::bringBackSetUp()
{
    auto *setUp = new SetUpScreen(context(), game().board());
    setUp->undo();
    open(setUp);
}

void ExploreScreen::swapWithDraft(State state)
{
    const Exploration::State draft = m_drafts.exploration.value();
    m_drafts.exploration = m_history.state();
    m_history.load(draft);
    m_state = state;
    present(Narration::Board);
}

void ExploreScreen::step(int moves)
{
    m_history.step(moves);
    present(Narration::Board);
}

void ExploreScreen::letOMove()
{
    m_history.load({Position{game().board().startedBy(Mark::O)}});
    m_state = InUse;
    present(Narration::Board);
}

Scene ExploreScreen::plainScene(const CoachText &) const
{
    Scene scene;
    scene.board = BoardMode::Explore;
    scene.progress = tr("Exploring");
    scene.canUndo = canUndo();
    scene.canRedo = canRedo();
    if (offersSetUp())
        scene.coach.text = tr("Undo brings back the board that you were setting up.");
    else if (offersExploration())
        scene.coach.text = tr("Undo brings back what you explored last.");
    else if (canHint())
        scene.coach.text = tr("Play both sides. Each cell shows where that move leads.");
    return scene;
}

void ExploreScreen::retranslate()
{
    m_ui->retranslateUi(this);
}

void ExploreScreen::updatePanel()
{
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->setAvailable(true, canHint());
    m_ui->playOnButton->setAvailable(true, canHint());
    const bool offersO = m_mayOBeNext && m_state == Untouched;
    m_ui->oToMoveButton->setAvailable(offersO);
    m_ui->undoButton->setAvailable(!offersO || canUndo(), canUndo());
    m_ui->previousButton->setAvailable(true, m_history.canStep(-1));
    m_ui->nextButton->setAvailable(true, canRedo());
}
