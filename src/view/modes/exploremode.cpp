#include "view/modes/exploremode.h"

#include "ui_explorepanel.h"
#include "view/modes/retrymode.h"
#include "view/modes/setupmode.h"

ExploreMode::ExploreMode(const Context &context, const Position &position, Source source,
                         bool mayOBeNext)
    : Mode(context)
    , m_ui(std::make_unique<Ui::ExplorePanel>())
    , m_shelf(context.shelf)
    , m_notWorthKeeping(source == ModeBelow ? position : Position())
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
    setWayOn(m_ui->playOnButton, Icon::Play);
    m_ui->previousButton->setPicture(Icon::Back);
    m_ui->setUpButton->setPicture(Icon::Pencil);
    m_ui->nextButton->setPicture(Icon::Next);
    m_ui->previousButton->setCountsEveryClick(true);
    m_ui->nextButton->setCountsEveryClick(true);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, &ExploreMode::redo);
    connect(m_ui->oToMoveButton, &QPushButton::clicked, this, &ExploreMode::letOMove);
    connect(m_ui->setUpButton, &QPushButton::clicked, this,
            [this, context] { open(new SetUpMode(context, game().board())); });
    connect(m_ui->playOnButton, &QPushButton::clicked, this,
            [this, context] { open(new RetryMode(context, game().position())); });
}

ExploreMode::~ExploreMode() = default;

void ExploreMode::end()
{
    if (m_history.state().furthest == m_notWorthKeeping)
        return;
    m_shelf.exploration = m_history.state();
    // If it ends while it is covered, then what covers it is the more recent work.
    if (isInSight())
        m_shelf.isSetUpLater = false;
}

void ExploreMode::undo()
{
    if (offersSetUp())
        bringBackSetUp();
    else if (offersExploration())
        exchangeWithShelf(BroughtBack);
    else
        step(-1);
}

void ExploreMode::redo()
{
    if (m_state == BroughtBack)
        exchangeWithShelf(Untouched);
    else
        step(1);
}

bool ExploreMode::takeKey(int key)
{
    if (key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    step(key == Qt::Key_PageUp ? -1 : 1);
    return true;
}

bool ExploreMode::offersSetUp() const
{
    return m_state == Untouched && m_shelf.setUp && m_shelf.isSetUpLater
           && m_shelf.setUp != game().board();
}

bool ExploreMode::offersExploration() const
{
    return m_state == Untouched && m_shelf.exploration
           && m_shelf.exploration->furthest != m_history.state().furthest;
}

void ExploreMode::bringBackSetUp()
{
    auto *setUp = new SetUpMode(context(), game().board());
    setUp->undo();
    open(setUp);
}

void ExploreMode::exchangeWithShelf(State state)
{
    const Exploration::State shelved = m_shelf.exploration.value();
    m_shelf.exploration = m_history.state();
    m_history.load(shelved);
    m_state = state;
    present(Narration::Board);
}

void ExploreMode::step(int moves)
{
    m_history.step(moves);
    present(Narration::Board);
}

void ExploreMode::letOMove()
{
    m_history.load({Position{game().board().startedBy(Mark::O)}});
    m_state = InUse;
    present(Narration::Board);
}

Scene ExploreMode::plainScene(const CoachWords &) const
{
    Scene scene;
    scene.board = BoardMode::Explore;
    scene.progress = tr("Exploring");
    scene.canUndo = canUndo();
    scene.canRedo = canRedo();
    if (offersSetUp())
        scene.coach.words = tr("Undo brings back the board that you were setting up.");
    else if (offersExploration())
        scene.coach.words = tr("Undo brings back what you explored last.");
    else if (canHint())
        scene.coach.words = tr("Play both sides. Each cell shows where that move leads.");
    return scene;
}

void ExploreMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void ExploreMode::updatePanel()
{
    nameCoachButton(m_ui->hintButton, Coach::Hint, tr("Hint"));
    m_ui->hintButton->offer(true, canHint());
    m_ui->playOnButton->offer(true, canHint());
    const bool offersO = m_mayOBeNext && m_state == Untouched;
    m_ui->oToMoveButton->offer(offersO);
    m_ui->undoButton->offer(!offersO || canUndo(), canUndo());
    m_ui->previousButton->offer(true, m_history.canStep(-1));
    m_ui->nextButton->offer(true, canRedo());
}
