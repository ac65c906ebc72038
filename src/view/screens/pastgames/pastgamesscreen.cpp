#include "view/screens/pastgames/pastgamesscreen.h"

#include "model/textutils.h"
#include "ui_pastgamesscreen.h"
#include "view/board/boardpainter.h"
#include "view/screens/review/reviewscreen.h"
#include "view/style/painting.h"
#include "view/text/gametext.h"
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
    paintBoard(painter, centredSquare(centre, em * 4.9),
               basicStateOf(Board::fromText(text).value()), row.list);

    const QStringList lines = row.index.data().toString().split(u'\n');
    QRectF place(row.rect.left() + em * 6.2, row.rect.top() + em * 0.7, row.rect.width() - em * 6.6,
                 em * 1.55);
    for (const RowList::Tone tone : {RowList::Bold, RowList::Plain, RowList::Faint}) {
        row.paintText(painter, place, lines.at(tone), tone);
        place.translate(0, place.height());
    }
}

} // namespace

PastGamesScreen::PastGamesScreen(const Context &context)
    : Screen(context)
    , m_ui(std::make_unique<Ui::PastGamesScreen>())
    , m_games(context.model.pastGames.newestFirst())
    , m_undoings(context.drafts.inPastGames)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    addUndoButton(m_ui->undoButton);
    addButton(m_ui->deleteButton, Icon::Bin);
    addButton(m_ui->clearButton, Icon::Bin);
    setPrimaryButton(m_ui->reviewButton, Icon::Lens);
    m_ui->gameList->setRowPainter(paintPastGame);
    m_ui->gameList->setCardSize({24, 6.4});
    fillList();

    connect(m_ui->reviewButton, &QPushButton::clicked, this, &PastGamesScreen::review);
    connect(m_ui->gameList, &RowList::rowChosen, this, &PastGamesScreen::review);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &PastGamesScreen::deleteGame);
    connect(m_ui->gameList, &RowList::deletePressed, this, &PastGamesScreen::deleteGame);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &PastGamesScreen::askToClear);
    connect(&model().storage, &Storage::changed, this, &PastGamesScreen::onStorageChanged);
}

PastGamesScreen::~PastGamesScreen() = default;

void PastGamesScreen::onStorageChanged()
{
    const QList<PastGame> games = model().pastGames.newestFirst();
    if (games == m_games)
        return;
    m_games = games;
    fillList();
    present();
}

void PastGamesScreen::fillList()
{
    QList<QListWidgetItem *> items;
    for (const PastGame &game : std::as_const(m_games)) {
        auto *item = new QListWidgetItem(describe(game));
        // Orca would read only the first line of the text.
        item->setData(Qt::AccessibleTextRole, TextUtils::asSentences(item->text()));
        item->setData(boardRole, QString::fromStdString(Board::fromMoves(game.moves)->toText()));
        items.append(item);
    }
    m_ui->gameList->setItems(items);
}

QString PastGamesScreen::describe(const PastGame &game)
{
    const PlayerText players(game.lineup);
    const auto nameOf = [&](Mark mark) {
        return players.isComputer(mark) ? GameText::opponent(game.lineup.level)
                                        : players.displayName(mark);
    };
    const QStringList lines{
        players.outcome(Board::fromMoves(game.moves).value()),
        //: Who played X, and who played O.
        tr("%1 against %2").arg(nameOf(Mark::X), nameOf(Mark::O)),
        // In figures, and in the way of the desktop's region, whatever the language on show.
        QLocale().toString(game.ended.toLocalTime(), QLocale::ShortFormat)};
    return lines.join(u'\n');
}

const PastGame &PastGamesScreen::chosenGame() const
{
    return m_games.at(std::max(m_ui->gameList->currentRow(), 0));
}

void PastGamesScreen::review()
{
    const PastGame &game = chosenGame();
    open(new ReviewScreen(context(), game.moves, game.lineup, ReviewScreen::PastGame));
}

void PastGamesScreen::deleteGame()
{
    Change deletion = model().pastGames.prepareDeletion({chosenGame().id});
    deletion.apply();
    m_undoings.append(deletion);
    present(Narration::StatusAndCoach);
}

void PastGamesScreen::undo()
{
    const QList<PastGame> before = m_games;
    m_undoings.takeLast().undo();
    for (int row = 0; row < m_games.size(); ++row) {
        if (!before.contains(m_games.at(row)))
            m_ui->gameList->setCurrentRow(row);
    }
    present(Narration::StatusAndCoach);
}

void PastGamesScreen::askToClear()
{
    const auto clear = [this, clearing = model().pastGames.prepareClearing()]() mutable {
        m_undoings.clear();
        clearing.apply();
    };
    confirm(this, tr("Clear the List"),
            tr("Take every game off this list? They cannot be listed again. They stay in the "
               "saved file, and still count for scores and stars."),
            clear);
}

Scene PastGamesScreen::plainScene(const CoachText &) const
{
    Scene scene;
    scene.caption = tr("Past games: %1").arg(m_games.size());
    scene.canUndo = !m_undoings.isEmpty();
    if (scene.canUndo)
        scene.coach.text = tr("Undo brings back the game that you deleted. The score stays.");
    else if (m_games.empty())
        scene.coach.text = tr("Finish a game, and it will be here.");
    else
        scene.coach.text =
            tr("Choose a game to review. The last %1 are listed.").arg(PastGames::maxListed);
    return scene;
}

void PastGamesScreen::retranslate()
{
    m_ui->retranslateUi(this);
    fillList();
}

void PastGamesScreen::updatePanel()
{
    const bool hasGames = !m_games.empty();
    m_ui->reviewButton->setAvailable(true, hasGames);
    m_ui->clearButton->setAvailable(hasGames);
    m_ui->deleteButton->setAvailable(hasGames);
    m_ui->undoButton->setAvailable(!m_undoings.isEmpty());
    if (hasGames) {
        setFocusProxy(m_ui->gameList);
    } else {
        m_ui->gameList->clearFocus();
        setFocusProxy(backButton());
    }
    m_ui->gameList->setEnabled(hasGames);
}
