#include "view/modes/pastgamesmode.h"

#include "ui_pastgamespanel.h"
#include "view/modes/reviewmode.h"
#include "view/widgets/question.h"

PastGamesMode::PastGamesMode(Storage &storage, const ComputerSetup &setup)
    : m_ui(std::make_unique<Ui::PastGamesPanel>())
    , m_storage(storage)
    , m_setup(setup)
    , m_games(storage.data().pastGames)
{
    m_ui->setupUi(this);
    m_ui->gameList->setGames(m_games);
    bind(m_ui->backButton, Command::Back);
    m_ui->reviewButton->setPicture(Icon::Lens);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, &PastGamesMode::review);
    connect(m_ui->gameList, &GameList::opened, this, &PastGamesMode::review);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &PastGamesMode::askToClear);
    connect(&storage, &Storage::changed, this, &PastGamesMode::followStorage);
    storage.catchUp();
}

PastGamesMode::~PastGamesMode() = default;

QWidget *PastGamesMode::heading() const
{
    return m_ui->heading;
}

QWidget *PastGamesMode::page() const
{
    return m_ui->gameList;
}

Scene PastGamesMode::plainScene(const Sentences &) const
{
    Scene scene;
    scene.caption = tr("Past games: %1").arg(m_games.size());
    scene.coach.words =
        m_games.empty() ? tr("Finish a game, and it will be here.")
                        : tr("Choose a game to review. The last %1 are kept.").arg(mostPastGames);
    return scene;
}

void PastGamesMode::followStorage()
{
    if (m_games == m_storage.data().pastGames)
        return;
    m_games = m_storage.data().pastGames;
    m_ui->gameList->setGames(m_games);
    present();
}

void PastGamesMode::review()
{
    const PastGame &game = m_games.at(m_ui->gameList->chosenIndex());
    emit handedOver(new ReviewMode(game.moves, game.lineup(), ReviewMode::Past, m_setup));
}

void PastGamesMode::askToClear()
{
    askFirst(this, tr("Clear Past Games"),
             tr("Forget all past games? They cannot be brought back. The scores stay."),
             [this] { m_storage.change([](SaveData &saved) { saved.pastGames.clear(); }); });
}

void PastGamesMode::updatePanel()
{
    const bool hasGames = !m_games.empty();
    m_ui->reviewButton->offer(hasGames);
    m_ui->clearButton->offer(hasGames);
    if (!hasGames)
        m_ui->gameList->clearFocus();
    m_ui->gameList->setEnabled(hasGames);
    setFocusProxy(hasGames ? page() : m_ui->backButton);
}

void PastGamesMode::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->gameList->setGames(m_games);
}
