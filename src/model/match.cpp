#include "model/match.h"

#include "model/storage/keys.h"

#include <QDateTime>
#include <QScopedValueRollback>

constexpr int streakForOffer = 3;

Match::Match(Storage &storage, Roster &roster, Seats &seats, Scores &scores,
             const ComputerSetup &setup)
    : m_storage(storage)
    , m_roster(roster)
    , m_seats(seats)
    , m_scores(scores)
    , m_computer(m_game, setup)
    , m_openGames(storage, roster, seats)
    , m_settings(storage.data().sessionState().settings)
{
    m_sessionState.left = seats.at(Seat::Left);
    m_sessionState.right = seats.at(Seat::Right);
    if (m_openGames.current().moves.empty())
        resume({});
    else
        load(m_openGames.current());
    updateScore();

    // Every move, undo and restart ends in exactly one of these two signals.
    connect(&m_game, &GameModel::turnChanged, this, &Match::save);
    connect(&m_game, &GameModel::finished, this, &Match::recordResult);
    connect(&m_game, &GameModel::changed, this, &Match::onGameChanged);
    connect(&seats, &Seats::exchanged, this, &Match::keepMarksWithPlayers);
    connect(&seats, &Seats::playerLeft, this, &Match::suspendIfPlayerLeft);
    connect(&seats, &Seats::changed, this, &Match::onSeatsChanged);
    connect(&roster, &Roster::guestSaved, this, &Match::save); // so that the seat keeps its guest
    connect(&scores, &Scores::changed, this, &Match::updateScore);
    connect(&storage, &Storage::merged, this, &Match::changed);
}

std::optional<Mark> Match::computerMark() const
{
    if (m_settings.opponent == Opponent::Human)
        return std::nullopt;
    return other(m_settings.leftMark);
}

// The left player's opponent.
Id Match::opponentId() const
{
    if (m_settings.opponent == Opponent::Human)
        return m_seats.at(Seat::Right);
    return keyFor(opponentKeys, m_settings.opponent);
}

Lineup Match::lineup() const
{
    return {computerMark(), m_settings.leftMark, m_settings.swapsMarks, m_seats.names(),
            m_settings.opponent};
}

Lineup Match::lineupOfGame() const
{
    Lineup players = lineup();
    if (!m_game.board().isOver() || m_finishedGame.moves != m_game.moves())
        return players;
    players.names = {m_roster.nameOf(m_roster.personOf(m_finishedGame.x)),
                     m_roster.nameOf(m_roster.personOf(m_finishedGame.o))};
    if (m_settings.leftMark == Mark::O)
        std::swap(players.names.first, players.names.second);
    return players;
}

void Match::choose(Opponent opponent, PlayAs playAs)
{
    if (opponent == m_settings.opponent && playAs == m_settings.playAs)
        return;
    // Between two people, this is only a choice for some later game against the computer.
    const bool goesOn = opponent == Opponent::Human && m_settings.opponent == Opponent::Human;
    m_settings.playAs = playAs;
    if (goesOn) {
        save();
        return;
    }
    m_openGames.suspend();
    m_settings.opponent = opponent;
    m_settings.leftMark = opponent != Opponent::Human && playAs == PlayAs::O ? Mark::O : Mark::X;
    m_computer.setLevel(opponent);
    endStreak();
    updateScore();
    m_game.restartAgainst(computerMark());
}

void Match::setSwapsMarks(bool swapsMarks)
{
    m_settings.swapsMarks = swapsMarks;
    save();
    emit changed();
}

void Match::exchangeMarks()
{
    m_openGames.suspend();
    m_settings.leftMark = other(m_settings.leftMark);
    if (computerMark() && m_settings.playAs != PlayAs::Swap)
        m_settings.playAs = m_settings.leftMark == Mark::X ? PlayAs::X : PlayAs::O;
    m_game.restartAgainst(computerMark());
}

// Between two people, abandoning a game does not change who starts.
MatchSettings Match::settingsOfNextGame() const
{
    const bool hasHadTurn = computerMark() ? !m_game.moves().empty() : m_game.board().isOver();
    MatchSettings next = m_settings;
    if (m_settings.takesTurns() && hasHadTurn)
        next.leftMark = other(m_settings.leftMark);
    return next;
}

void Match::startNextGame()
{
    m_openGames.suspend();
    m_settings = settingsOfNextGame();
    m_game.restartAgainst(computerMark());
}

void Match::resume(const Cells &moves)
{
    m_finishedGame = {};
    m_computer.setLevel(m_settings.opponent);
    m_game.resume(moves, computerMark());
}

// Nobody changes seats: each player gets back the mark that they had in that game.
void Match::load(const OpenGame &game)
{
    const std::optional<Opponent> levelOfX = levelFromId(game.x);
    m_settings.opponent = levelOfX.value_or(levelFromId(game.o).value_or(Opponent::Human));
    m_settings.playAs = game.playAs;
    const bool isLeftO = m_roster.personOf(game.o) == m_seats.personAt(Seat::Left)
                         || m_roster.personOf(game.x) == m_seats.personAt(Seat::Right);
    if (m_settings.opponent == Opponent::Human)
        m_settings.leftMark = isLeftO ? Mark::O : Mark::X;
    else
        m_settings.leftMark = levelOfX ? Mark::O : Mark::X;
    resume(game.moves);
}

bool Match::canRestoreSuspended() const
{
    return m_openGames.canRestoreSuspended() && !m_game.canUndo() && !m_game.board().isOver();
}

void Match::undo()
{
    const QScopedValueRollback undoing(m_isUndoing, true);
    if (m_game.canUndo()) {
        m_undone.push_back({m_game.moves(), std::nullopt});
        m_game.undo();
    } else if (canRestoreSuspended()) {
        m_undone.push_back({m_game.moves(), m_settings});
        endStreak();
        m_openGames.restoreSuspended();
        load(m_openGames.current());
        updateScore();
        save();
        emit suspendedGameRestored();
    }
}

void Match::redo()
{
    const QScopedValueRollback undoing(m_isUndoing, true);
    const Undone undone = m_undone.back();
    m_undone.pop_back();
    if (undone.settings) {
        m_openGames.suspend();
        const bool swapsMarks = m_settings.swapsMarks; // it applies only to later games
        m_settings = *undone.settings;
        m_settings.swapsMarks = swapsMarks;
    }
    resume(undone.moves);
    updateScore();
    save();
}

// Once a game between two people has begun, each keeps their mark, even if every move is undone.
void Match::keepMarksWithPlayers()
{
    const bool hasBegun = !m_game.moves().empty() || canRedo();
    if (!computerMark() && hasBegun && !m_game.board().isOver())
        m_settings.leftMark = other(m_settings.leftMark);
}

void Match::suspendIfPlayerLeft()
{
    const bool isUnderWay = (!m_game.moves().empty() || canRedo()) && !m_game.board().isOver();
    if (!isUnderWay || m_openGames.arePlayersSeated())
        return;
    m_openGames.suspend();
    m_game.restart();
}

// After a new move, there is nothing to redo.
void Match::onGameChanged()
{
    if (m_isUndoing || m_undone.empty())
        return;
    m_undone.clear();
    emit changed();
}

void Match::onSeatsChanged()
{
    updateScore();
    const bool haveSeatsChanged = m_sessionState.left != m_seats.at(Seat::Left)
                                  || m_sessionState.right != m_seats.at(Seat::Right);
    if (haveSeatsChanged) {
        endStreak();
        save();
    }
    emit changed();
}

void Match::save()
{
    SaveData change;
    if (!m_game.board().isOver()) {
        OpenGame game;
        game.x = m_seats.at(Seat::Left);
        game.o = opponentId();
        if (m_settings.leftMark == Mark::O)
            std::swap(game.x, game.o);
        game.moves = m_game.moves();
        game.playAs = m_settings.playAs;
        m_openGames.saveCurrent(game, change);
    }
    saveWithSessionState(change);
}

void Match::recordResult()
{
    FinishedGame game;
    game.id = newId();
    game.x = m_roster.ownerIdFor(m_seats.at(Seat::Left));
    game.o = m_roster.ownerIdFor(opponentId());
    if (m_settings.leftMark == Mark::O)
        std::swap(game.x, game.o);
    game.moves = m_game.moves();
    game.outcome = m_game.board().outcome();
    game.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    game.openGameId = m_openGames.current().id;
    m_finishedGame = game;
    updateStreak();
    m_wasStarMissing = !m_stars.contains(m_settings.opponent);

    SaveData change;
    addRecord(change.games, game);
    m_openGames.end(change);
    emit aboutToRecordResult(game.id);
    saveWithSessionState(change);
    emit resultRecorded();
}

void Match::updateStreak()
{
    if (!computerMark())
        return;
    const std::optional<Mark> winner = m_game.board().winner();
    const bool isWin = winner == m_settings.leftMark;
    m_winStreak = isWin ? m_winStreak + 1 : 0;

    const bool isBestPossible = !winner && m_settings.opponent == Opponent::Perfect;
    if (isWin || isBestPossible)
        m_missedGames.clear();
    else
        m_missedGames.push_back({m_game.moves(), m_settings.leftMark});
    if (std::ssize(m_missedGames) > streakForOffer)
        m_missedGames.erase(m_missedGames.begin());
}

void Match::endStreak()
{
    m_winStreak = 0;
    m_missedGames.clear();
    m_wasStarMissing = false;
}

bool Match::hasEarnedStar() const
{
    return m_game.board().isOver() && m_wasStarMissing && m_stars.contains(m_settings.opponent);
}

// The next harder level. After a new star, the next level without one, wrapping around.
std::optional<Opponent> Match::levelToOffer() const
{
    const bool isOnAStreak = m_game.board().isOver() && m_winStreak >= streakForOffer;
    if (!hasEarnedStar() && !isOnAStreak)
        return std::nullopt;
    for (const Opponent level : allLevels) {
        if (level > m_settings.opponent && (isOnAStreak || !m_stars.contains(level)))
            return level;
    }
    for (const Opponent level : allLevels) {
        if (!m_stars.contains(level))
            return level;
    }
    return std::nullopt;
}

std::optional<Lesson> Match::lessonToOffer() const
{
    if (!m_game.board().isOver() || std::ssize(m_missedGames) < streakForOffer)
        return std::nullopt;
    return suggestLesson(m_missedGames);
}

void Match::saveWithSessionState(SaveData &change)
{
    m_sessionState.id = sessionStateId;
    m_sessionState.settings = m_game.board().isOver() ? settingsOfNextGame() : m_settings;
    m_sessionState.left = m_seats.at(Seat::Left);
    m_sessionState.right = m_seats.at(Seat::Right);
    m_sessionState.game = m_openGames.current().id;
    addRecord(change.sessionStates, m_sessionState);
    m_storage.put(change);
}

Change Match::prepareScoreReset()
{
    return m_scores.prepareReset(m_seats.personAt(Seat::Left), m_roster.personOf(opponentId()));
}

void Match::updateScore()
{
    const Score score =
        m_scores.between(m_seats.personAt(Seat::Left), m_roster.personOf(opponentId()));
    const Stars stars = m_scores.starsOf(m_seats.personAt(Seat::Left));
    if (score == m_score && stars == m_stars)
        return;
    m_score = score;
    m_stars = stars;
    emit scoreChanged();
}
