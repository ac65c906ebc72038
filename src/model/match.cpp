#include "model/match.h"

#include "model/storage/keys.h"

#include <QDateTime>
#include <QScopedValueRollback>

constexpr int gamesBeforeAnOffer = 3;

Match::Match(Storage &storage, Roster &roster, Seats &seats, Scores &scores,
             const ComputerSetup &setup)
    : m_storage(storage)
    , m_roster(roster)
    , m_seats(seats)
    , m_scores(scores)
    , m_computer(m_game, setup)
    , m_openGames(storage, roster, seats)
    , m_terms(storage.data().nextStart().terms)
{
    m_nextStart.left = seats.at(Seat::Left);
    m_nextStart.right = seats.at(Seat::Right);
    if (m_openGames.inHand().moves.empty())
        resume({});
    else
        takeUp(m_openGames.inHand());
    recount();

    // Every move, undo and restart ends in exactly one of these two signals.
    connect(&m_game, &GameModel::turnChanged, this, &Match::save);
    connect(&m_game, &GameModel::finished, this, &Match::count);
    connect(&m_game, &GameModel::changed, this, [this] {
        if (!m_isUndoing)
            m_undone.clear();
    });
    connect(&seats, &Seats::exchanged, this, &Match::letMarksFollowTheirOwners);
    connect(&seats, &Seats::vacated, this, &Match::putAsideGameOfLeaver);
    connect(&seats, &Seats::changed, this, &Match::followSeats);
    connect(&roster, &Roster::guestSaved, this, &Match::save); // so that the seat keeps its guest
    connect(&storage, &Storage::changed, this, &Match::followStorage);
    connect(&storage, &Storage::merged, this, &Match::lineupChanged);
}

std::optional<Mark> Match::computerMark() const
{
    if (m_terms.opponent == Opponent::Human)
        return std::nullopt;
    return other(m_terms.leftMark);
}

// Whom the person on the left is playing.
Id Match::rival() const
{
    if (m_terms.opponent == Opponent::Human)
        return m_seats.at(Seat::Right);
    return wordOf(opponentKeys, m_terms.opponent);
}

Lineup Match::lineup() const
{
    return {computerMark(), m_terms.leftMark, m_terms.swapsMarks, m_seats.names(),
            m_terms.opponent};
}

Lineup Match::lineupOfGame() const
{
    Lineup players = lineup();
    if (!m_game.board().isOver() || m_decided.moves != m_game.moves())
        return players;
    players.names = {m_roster.nameOf(m_roster.personOf(m_decided.x)),
                     m_roster.nameOf(m_roster.personOf(m_decided.o))};
    if (m_terms.leftMark == Mark::O)
        std::swap(players.names.first, players.names.second);
    return players;
}

void Match::choose(Opponent opponent, PlayAs playAs)
{
    if (opponent == m_terms.opponent && playAs == m_terms.playAs)
        return;
    // Between two people, this is only a choice for some later game against the computer.
    const bool goesOn = opponent == Opponent::Human && m_terms.opponent == Opponent::Human;
    m_terms.playAs = playAs;
    if (goesOn) {
        save();
        return;
    }
    m_openGames.park();
    m_terms.opponent = opponent;
    m_terms.leftMark = opponent != Opponent::Human && playAs == PlayAs::O ? Mark::O : Mark::X;
    m_computer.setLevel(opponent);
    endRun();
    recount();
    m_game.restartAgainst(computerMark());
}

void Match::setSwapsMarks(bool swapsMarks)
{
    m_terms.swapsMarks = swapsMarks;
    save();
    emit lineupChanged();
}

void Match::exchangeMarks()
{
    m_openGames.park();
    m_terms.leftMark = other(m_terms.leftMark);
    if (computerMark() && m_terms.playAs != PlayAs::Swap)
        m_terms.playAs = m_terms.leftMark == Mark::X ? PlayAs::X : PlayAs::O;
    m_game.restartAgainst(computerMark());
}

// Between two people, giving up a game is no way to get a turn at starting.
Terms Match::termsOfNextGame() const
{
    const bool hasHadTurn = computerMark() ? !m_game.moves().empty() : m_game.board().isOver();
    Terms next = m_terms;
    if (m_terms.takesTurns() && hasHadTurn)
        next.leftMark = other(m_terms.leftMark);
    return next;
}

void Match::startNextGame()
{
    m_openGames.park();
    m_terms = termsOfNextGame();
    m_game.restartAgainst(computerMark());
}

void Match::resume(const Cells &moves)
{
    m_decided = {};
    m_computer.setLevel(m_terms.opponent);
    m_game.resume(moves, computerMark());
}

// Nobody changes seats. Whoever played that game and is seated now gets their mark back.
void Match::takeUp(const OpenGame &game)
{
    const std::optional<Opponent> levelOfX = levelCalled(game.x);
    m_terms.opponent = levelOfX.value_or(levelCalled(game.o).value_or(Opponent::Human));
    m_terms.playAs = game.playAs;
    const bool isLeftO = m_roster.personOf(game.o) == m_seats.personAt(Seat::Left)
                         || m_roster.personOf(game.x) == m_seats.personAt(Seat::Right);
    if (m_terms.opponent == Opponent::Human)
        m_terms.leftMark = isLeftO ? Mark::O : Mark::X;
    else
        m_terms.leftMark = levelOfX ? Mark::O : Mark::X;
    resume(game.moves);
}

bool Match::canBringBack() const
{
    return m_openGames.hasParked() && !m_game.canUndo() && !m_game.board().isOver();
}

void Match::undo()
{
    const QScopedValueRollback undoing(m_isUndoing, true);
    if (m_game.canUndo()) {
        m_undone.push_back({m_game.moves(), std::nullopt});
        m_game.undo();
    } else if (canBringBack()) {
        m_undone.push_back({m_game.moves(), m_terms});
        endRun();
        m_openGames.bringBack();
        takeUp(m_openGames.inHand());
        recount();
        save();
        emit broughtBack();
    }
}

void Match::redo()
{
    const QScopedValueRollback undoing(m_isUndoing, true);
    const Undone undone = m_undone.back();
    m_undone.pop_back();
    if (undone.terms) {
        m_openGames.park();
        const bool swapsMarks = m_terms.swapsMarks; // that choice is about the games to come
        m_terms = *undone.terms;
        m_terms.swapsMarks = swapsMarks;
    }
    resume(undone.moves);
    recount();
    save();
}

// Once a game between two people has begun, each keeps their mark, even if every move is undone.
void Match::letMarksFollowTheirOwners()
{
    const bool hasBegun = !m_game.moves().empty() || canRedo();
    if (!computerMark() && hasBegun && !m_game.board().isOver())
        m_terms.leftMark = other(m_terms.leftMark);
}

void Match::putAsideGameOfLeaver()
{
    const bool isUnderWay = (!m_game.moves().empty() || canRedo()) && !m_game.board().isOver();
    if (!isUnderWay || m_openGames.arePlayersSeated())
        return;
    m_openGames.park();
    m_game.restart();
}

void Match::followSeats()
{
    recount();
    const bool haveSeatsChanged =
        m_nextStart.left != m_seats.at(Seat::Left) || m_nextStart.right != m_seats.at(Seat::Right);
    if (haveSeatsChanged) {
        endRun();
        save();
    }
    emit lineupChanged();
}

void Match::followStorage(const SaveData &change)
{
    if (!change.games.isEmpty() || !change.tallies.isEmpty() || !change.resets.isEmpty())
        recount();
}

void Match::save()
{
    SaveData change;
    if (!m_game.board().isOver()) {
        OpenGame game;
        game.x = m_seats.at(Seat::Left);
        game.o = rival();
        if (m_terms.leftMark == Mark::O)
            std::swap(game.x, game.o);
        game.moves = m_game.moves();
        game.playAs = m_terms.playAs;
        m_openGames.keep(game, change);
    }
    putWithNextStart(change);
}

void Match::count()
{
    FinishedGame game;
    game.id = newId();
    game.x = m_roster.earnersId(m_seats.at(Seat::Left));
    game.o = m_roster.earnersId(rival());
    if (m_terms.leftMark == Mark::O)
        std::swap(game.x, game.o);
    game.moves = m_game.moves();
    game.outcome = m_game.board().outcome();
    game.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    game.ends = m_openGames.inHand().id;
    m_decided = game;
    extendRun();
    m_wasStarMissing = !m_stars.contains(m_terms.opponent);

    SaveData change;
    addRecord(change.games, game);
    m_openGames.end(change);
    emit counted(game.id);
    putWithNextStart(change);
}

void Match::extendRun()
{
    const std::optional<Mark> winner = m_game.board().winner();
    const bool isWin = computerMark() && winner == m_terms.leftMark;
    const bool isLoss = computerMark() && winner == computerMark();
    m_winsRunning = isWin ? m_winsRunning + 1 : 0;
    m_lossesRunning = isLoss ? m_lossesRunning + 1 : 0;
}

void Match::endRun()
{
    m_winsRunning = 0;
    m_lossesRunning = 0;
    m_wasStarMissing = false;
}

bool Match::hasEarnedStar() const
{
    return m_game.board().isOver() && m_wasStarMissing && m_stars.contains(m_terms.opponent);
}

// The next one up; after a new star, the next whose star is missing, going round if need be.
std::optional<Opponent> Match::levelToOffer() const
{
    const bool isOnARun = m_game.board().isOver() && m_winsRunning >= gamesBeforeAnOffer;
    if (!hasEarnedStar() && !isOnARun)
        return std::nullopt;
    for (const Opponent level : allLevels) {
        if (level > m_terms.opponent && (isOnARun || !m_stars.contains(level)))
            return level;
    }
    for (const Opponent level : allLevels) {
        if (!m_stars.contains(level))
            return level;
    }
    return std::nullopt;
}

bool Match::shouldOfferLesson() const
{
    return m_game.board().isOver() && m_lossesRunning >= gamesBeforeAnOffer;
}

void Match::putWithNextStart(SaveData &change)
{
    m_nextStart.id = nextStartId;
    m_nextStart.terms = m_game.board().isOver() ? termsOfNextGame() : m_terms;
    m_nextStart.left = m_seats.at(Seat::Left);
    m_nextStart.right = m_seats.at(Seat::Right);
    m_nextStart.game = m_openGames.inHand().id;
    addRecord(change.starts, m_nextStart);
    m_storage.put(change);
}

Change Match::prepareScoreReset()
{
    return m_scores.prepareReset(m_seats.personAt(Seat::Left), m_roster.personOf(rival()));
}

void Match::recount()
{
    const Score score = m_scores.between(m_seats.personAt(Seat::Left), m_roster.personOf(rival()));
    const Stars stars = m_scores.starsOf(m_seats.personAt(Seat::Left));
    if (score == m_score && stars == m_stars)
        return;
    m_score = score;
    m_stars = stars;
    emit scoreChanged();
}
