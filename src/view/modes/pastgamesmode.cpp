#include "view/modes/pastgamesmode.h"

#include "model/words.h"
#include "ui_pastgamespanel.h"
#include "view/board/boardpainter.h"
#include "view/modes/reviewmode.h"
#include "view/style/painting.h"
#include "view/text/gamewords.h"
#include "view/widgets/question.h"

#include <QPainter>
#include <QScrollBar>

namespace {

constexpr int boardRole = Qt::UserRole;

// The final board, and beside it the result, the players and the date.
void paintPastGame(QPainter &painter, const RowList::Row &row)
{
    const qreal em = ems(&row.list, 1);
    const std::string text = row.index.data(boardRole).toString().toStdString();
    const QPointF centre(row.rect.left() + em * 3, row.rect.center().y());
    paintBoard(painter, centredSquare(centre, em * 4.9), plainLookOf(Board::fromText(text).value()),
               row.list);

    const QStringList lines = row.index.data().toString().split(u'\n');
    QRectF place(row.rect.left() + em * 6.2, row.rect.top() + em * 0.7, row.rect.width() - em * 6.6,
                 em * 1.55);
    for (const RowList::Tone tone : {RowList::Bold, RowList::Plain, RowList::Faint}) {
        row.paintText(painter, place, lines.at(tone), tone);
        place.translate(0, place.height());
    }
}

} // namespace

PastGamesMode::PastGamesMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::PastGamesPanel>())
    , m_games(context.model.pastGames.newestFirst())
    , m_undoings(context.shelf.inPastGames)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->deleteButton, Icon::Bin);
    addButton(m_ui->clearButton, Icon::Bin);
    setWayOn(m_ui->reviewButton, Icon::Lens);
    m_ui->gameList->setRowPainter(paintPastGame);
    m_ui->gameList->setCardSize({24, 6.4});
    fillList();

    connect(m_ui->reviewButton, &QPushButton::clicked, this, &PastGamesMode::review);
    connect(m_ui->gameList, &RowList::rowChosen, this, &PastGamesMode::review);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &PastGamesMode::deleteGame);
    connect(m_ui->gameList, &RowList::deletePressed, this, &PastGamesMode::deleteGame);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &PastGamesMode::askToClear);
    connect(&model().storage, &Storage::changed, this, &PastGamesMode::followStorage);
}

PastGamesMode::~PastGamesMode() = default;

void PastGamesMode::followStorage()
{
    const QList<PastGame> games = model().pastGames.newestFirst();
    if (games == m_games)
        return;
    m_games = games;
    fillList();
    present();
}

void PastGamesMode::fillList()
{
    QList<QListWidgetItem *> items;
    for (const PastGame &game : std::as_const(m_games)) {
        auto *item = new QListWidgetItem(describe(game));
        // Orca would read only the first line of the text.
        item->setData(Qt::AccessibleTextRole, Words::aloud(item->text()));
        item->setData(boardRole, QString::fromStdString(Board::fromMoves(game.moves)->toText()));
        items.append(item);
    }
    m_ui->gameList->setItems(items);
}

QString PastGamesMode::describe(const PastGame &game)
{
    const PlayerWords players(game.lineup);
    const auto nameOf = [&](Mark mark) {
        return players.isComputer(mark) ? GameWords::opponent(game.lineup.level)
                                        : players.badge(mark);
    };
    const QStringList lines{
        players.outcome(Board::fromMoves(game.moves).value()),
        //: Who played X, and who played O.
        tr("%1 against %2").arg(nameOf(Mark::X), nameOf(Mark::O)),
        // In figures, and in the way of the desktop's region, whatever the language on show.
        QLocale().toString(game.ended.toLocalTime(), QLocale::ShortFormat)};
    return lines.join(u'\n');
}

const PastGame &PastGamesMode::chosenGame() const
{
    return m_games.at(std::max(m_ui->gameList->currentRow(), 0));
}

void PastGamesMode::review()
{
    const PastGame &game = chosenGame();
    open(new ReviewMode(context(), game.moves, game.lineup, ReviewMode::PastGame));
}

void PastGamesMode::deleteGame()
{
    Change deletion = model().pastGames.prepareDeletion({chosenGame().id});
    deletion.apply();
    m_undoings.append(deletion);
    present(Narration::StatusAndCoach);
}

void PastGamesMode::undo()
{
    const QList<PastGame> before = m_games;
    m_undoings.takeLast().undo();
    for (int row = 0; row < m_games.size(); ++row) {
        if (!before.contains(m_games.at(row)))
            m_ui->gameList->setCurrentRow(row);
    }
    present(Narration::StatusAndCoach);
}

void PastGamesMode::askToClear()
{
    const auto clear = [this, clearing = model().pastGames.prepareClearing()]() mutable {
        m_undoings.clear();
        clearing.apply();
    };
    askFirst(this, tr("Clear the List"),
             tr("Take every game off this list? They cannot be listed again. They stay in the "
                "saved file, and still count for scores and stars."),
             clear);
}

Scene PastGamesMode::plainScene(const CoachWords &) const
{
    Scene scene;
    scene.caption = tr("Past games: %1").arg(m_games.size());
    scene.canUndo = !m_undoings.isEmpty();
    if (scene.canUndo)
        scene.coach.words = tr("Undo brings back the game that you deleted. The score stays.");
    else if (m_games.empty())
        scene.coach.words = tr("Finish a game, and it will be here.");
    else
        scene.coach.words =
            tr("Choose a game to review. The last %1 are listed.").arg(PastGames::mostListed);
    return scene;
}

void PastGamesMode::retranslate()
{
    m_ui->retranslateUi(this);
    fillList();
}

void PastGamesMode::updatePanel()
{
    const bool hasGames = !m_games.empty();
    m_ui->reviewButton->offer(true, hasGames);
    m_ui->clearButton->offer(hasGames);
    m_ui->deleteButton->offer(hasGames);
    m_ui->undoButton->offer(!m_undoings.isEmpty());
    if (hasGames) {
        setFocusProxy(m_ui->gameList);
    } else {
        m_ui->gameList->clearFocus();
        setFocusProxy(backButton());
    }
    m_ui->gameList->setEnabled(hasGames);
}
