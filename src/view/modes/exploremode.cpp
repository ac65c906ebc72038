#include "view/modes/exploremode.h"

#include "ui_explorepanel.h"
#include "view/modes/retrymode.h"
#include "view/modes/setupmode.h"
#include "view/widgets/stepkey.h"

ExploreMode::ExploreMode(const Position &position, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::ExplorePanel>())
    , m_exploration(position)
{
    m_ui->setupUi(this);
    m_ui->heading->setLayoutDirection(Qt::LeftToRight); // so that the arrows point outwards
    setGame(m_exploration.game());
    bind(m_ui->hintButton, Command::Hint);
    bind(m_ui->backButton, Command::Back);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { scroll(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { scroll(1); });
    new StepKey(Qt::Key_PageUp, this, [this] { scroll(-1); });
    new StepKey(Qt::Key_PageDown, this, [this] { scroll(1); });
    connect(m_ui->setUpButton, &QPushButton::clicked, this,
            [this, setup] { emit handedOver(new SetUpMode(game().position(), setup)); });
    connect(m_ui->playOnButton, &QPushButton::clicked, this,
            [this, setup] { emit handedOver(new RetryMode(game().position(), setup)); });
}

ExploreMode::~ExploreMode() = default;

QWidget *ExploreMode::heading() const
{
    return m_ui->heading;
}

Scene ExploreMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.board = BoardMode::Explore;
    scene.progress = tr("Exploring");
    if (m_exploration.canStep(-1))
        scene.commands << Command::Undo;
    if (canHint()) {
        scene.commands << Command::Hint;
        scene.coach.words = tr("Play both sides. Each cell shows where that move leads.");
    }
    return scene;
}

void ExploreMode::scroll(int moves)
{
    m_exploration.step(moves);
    present(Speech::Board);
}

void ExploreMode::updatePanel()
{
    nameButton(m_ui->hintButton, Hint, tr("Hint"));
    m_ui->hintButton->offer(true, canHint());
    m_ui->playOnButton->offer(true, canHint());
    m_ui->previousButton->offer(true, m_exploration.canStep(-1));
    m_ui->nextButton->offer(true, m_exploration.canStep(1));
}

void ExploreMode::retranslate()
{
    m_ui->retranslateUi(this);
}
