#include "view/modes/setupmode.h"

#include "ui_setuppanel.h"
#include "view/modes/exploremode.h"
#include "view/text/objections.h"

SetUpMode::SetUpMode(const Position &position, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::SetUpPanel>())
{
    m_ui->setupUi(this);
    m_game.resumeAt({position.board()});
    setGame(m_game);
    bind(m_ui->backButton, Command::Back);
    for (const auto &[button, tool] : tools()) {
        connect(button, &QPushButton::clicked, this, [this, tool = tool] {
            m_tool = tool;
            present();
        });
    }
    connect(m_ui->clearButton, &QPushButton::clicked, this, [this] {
        change(Board());
        present(Speech::Board);
    });
    connect(m_ui->doneButton, &QPushButton::clicked, this, [this, position, setup] {
        // If the board is as it was, its moves are still known.
        emit handedOver(new ExploreMode(
            m_game.board() == position.board() ? position : m_game.position(), setup));
    });
}

SetUpMode::~SetUpMode() = default;

QWidget *SetUpMode::heading() const
{
    return m_ui->heading;
}

SetUpMode::Tools SetUpMode::tools() const
{
    return {{m_ui->xButton, Mark::X}, {m_ui->oButton, Mark::O}, {m_ui->emptyButton, std::nullopt}};
}

Scene SetUpMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.board = BoardMode::SetUp;
    scene.progress = tr("Setting up");
    if (!m_earlier.empty())
        scene.commands << Command::Undo;
    if (const std::optional<Impossibility> why = whyImpossible(m_game.board())) {
        scene.caption = tr("No game can reach this board");
        scene.coach.words = Objections::to(*why);
    } else {
        scene.notice = tr("Click a cell to place the mark chosen above, or type X, O or Delete.");
    }
    return scene;
}

void SetUpMode::change(const Board &board)
{
    if (board == m_game.board()) // or Undo would have a step that does nothing
        return;
    m_earlier.push_back(m_game.board());
    m_game.resumeAt({board});
}

void SetUpMode::undo()
{
    m_game.resumeAt({m_earlier.back()});
    m_earlier.pop_back();
    present(Speech::Board);
}

void SetUpMode::pick(Cell cell)
{
    place(cell, m_game.board().at(cell) == m_tool ? std::nullopt : m_tool);
}

void SetUpMode::place(Cell cell, std::optional<Mark> mark)
{
    change(m_game.board().with(cell, mark));
    present(Speech::StatusAndCoach);
}

void SetUpMode::updatePanel()
{
    for (const auto &[button, tool] : tools()) {
        button->setChecked(tool == m_tool);
        button->setPrimary(tool == m_tool);
    }
    m_ui->doneButton->offer(true, !whyImpossible(m_game.board()));
}

void SetUpMode::retranslate()
{
    m_ui->retranslateUi(this);
}
