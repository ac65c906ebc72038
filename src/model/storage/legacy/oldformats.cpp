#include "model/storage/legacy/oldformats.h"

#include "core/tactics.h"
#include "model/storage/legacy/oldguests.h"
#include "model/storage/legacy/places.h"

using namespace Qt::StringLiterals;

namespace {

constexpr int tasksToPass = 5; // in formats 2 and 3
constexpr auto sameNamesTwice = QT_TRANSLATE_NOOP("FileError", "%1 has the same names twice.");

PlayerNames readNames(const JsonPart &json)
{
    json.expect({u"first", u"second"});
    return {json[u"first"].personsName(), json[u"second"].personsName()};
}

Opponent readOpponent(const JsonPart &json)
{
    return json[u"opponent"].choice(opponentKeys).value_or(Opponent::Human);
}

MatchSettings readMatchSettings(const JsonPart &json)
{
    json.expect({u"opponent", u"side", u"player", u"moves", u"swap", u"first"});
    const Mark againstComputer = json[u"player"].choice(markKeys).value_or(Mark::X);
    const Mark againstPerson = json[u"first"].choice(markKeys).value_or(Mark::X);
    const PlayAs usual = againstComputer == Mark::X ? PlayAs::X : PlayAs::O;
    MatchSettings settings{.opponent = readOpponent(json),
                           .playAs = json[u"side"].choice(playAsKeys).value_or(usual),
                           .swapsMarks = json[u"swap"].toBool()};
    if (settings.opponent == Opponent::Human)
        settings.leftMark = againstPerson;
    else if (settings.playAs == PlayAs::Swap)
        settings.leftMark = againstComputer;
    else
        settings.leftMark = settings.playAs == PlayAs::X ? Mark::X : Mark::O;
    return settings;
}

Score readScore(const JsonPart &json)
{
    return {json[u"wins"].count(), json[u"losses"].count(), json[u"draws"].count()};
}

// Format 2 asked about any win and any block, not only about those that the lessons use now.
Lesson lessonOf(const Shape &task)
{
    for (const Lesson lesson :
         {Lesson::MakeFork, Lesson::StopFork, Lesson::WinInThree, Lesson::Opening}) {
        if (tasksOf(lesson).contains(task))
            return lesson;
    }
    return winningMoves(Board::fromText(task).value()).empty() ? Lesson::Block : Lesson::Win;
}

struct Learner
{
    CourseProgress progress;
    std::set<Lesson> passed;
};

// Format 2 knows only which tasks were solved.
void creditSolvedTasks(Learner &learner)
{
    std::map<Lesson, int> counts;
    for (const Shape &shape : learner.progress.solved)
        ++counts[lessonOf(shape)];
    for (const auto &[lesson, count] : counts) {
        learner.progress.rounds[lesson] = {};
        if (count >= tasksToPass)
            learner.passed.insert(lesson);
    }
}

void readLesson(const JsonPart &json, Lesson lesson, Learner &learner)
{
    json.expect({u"passed", u"next", u"missed", u"streak", u"done"});
    Round round{json[u"next"].tasks(), json[u"missed"].toBool()};
    const int streak = json[u"streak"].count();
    if (json[u"passed"].toBool()) {
        learner.passed.insert(lesson);
    } else if (streak > 0) {
        // Format 3 passed a lesson at five right in a row, so leave as many tasks as are missing.
        for (const Shape &shape : tasksOf(lesson))
            round.toDo.push_back(Board::fromText(shape).value());
        const size_t left = std::max(tasksToPass - streak, 1);
        round.toDo.resize(std::min(round.toDo.size(), left));
    }
    learner.progress.rounds[lesson] = round;
}

// The sections that are about one learner: "practice", "course" and "proof".
Learner readLearner(const JsonPart &json)
{
    Learner learner;
    CourseProgress &progress = learner.progress;
    const JsonPart practice = json[u"practice"];
    practice.expect({u"solved", u"missed", u"mistakes"});
    progress.solved = practice[u"solved"].shapes();
    progress.missed = practice[u"missed"].shapes();
    progress.mistakes = practice[u"mistakes"].shapes();

    const JsonPart course = json[u"course"];
    course.expect({u"place", u"traps", u"lessons"});
    course[u"lessons"].expect(lessonKeys);
    progress.lastLesson = course[u"place"].choice(lessonKeys);
    progress.traps = course[u"traps"].shapes();
    for (const auto &[lesson, key] : lessonKeys) {
        if (!course[u"lessons"][key].isMissing())
            readLesson(course[u"lessons"][key], lesson, learner);
    }
    if (course.isMissing())
        creditSolvedTasks(learner);

    const JsonPart test = json[u"proof"];
    test.expect({u"choices", u"failed", u"side", u"moves"});
    progress.finalTest = {.choices = test[u"choices"].finalTestChoices(),
                          .failed = test[u"failed"].shapes(),
                          .learner = test[u"side"].choice(markKeys).value_or(Mark::X),
                          .moves = test[u"moves"].moves()};
    return learner;
}

// One reader serves all four formats, since their sections tell them apart.
class Migration
{
public:
    explicit Migration(const JsonPart &root)
    {
        // Format 3 may have a "repair" entry, and format 4 a list of "new" names.
        root.expect({u"version", u"game", u"unfinished", u"scores", u"names", u"past", u"named",
                     u"new", u"learners", u"practice", u"course", u"repair"});
        m_seated = readNames(root[u"names"]);
        for (const JsonPart &item : root[u"unfinished"].list(maxPutAsideGames))
            addOpenGame(readMatchSettings(item), item[u"moves"].movesOfOpenGame());
        addCurrentGame(root[u"game"]);
        addScores(root);
        for (const JsonPart &item : root[u"past"].list())
            addPastGame(item);
        addLearner(m_seated.first, readLearner(root), root); // formats 2 and 3 had just one
        for (const JsonPart &item : root[u"learners"].list()) {
            item.expect({u"name", u"practice", u"course", u"proof"});
            addLearner(item[u"name"].personsName(), readLearner(item), item);
        }
    }

    const SaveData &data() const { return m_data; }

private:
    // For an empty name, guest says whose record it is: 1 for the left seat, 2 for the right.
    Id addPlayer(const QString &name, int guest)
    {
        PlayerRecord player;
        player.name = name;
        if (name.isEmpty())
            player.guest = QString::number(guest);
        player.id = idFrom({u"player"_s, name, name.isEmpty() ? player.guest : u"0"_s});
        player.revision = 1;
        if (!m_data.players.contains(player.id))
            addRecord(m_data.players, player);
        return player.id;
    }

    Id playerIdOrGuest(const QString &name, const Id &guest)
    {
        return name.isEmpty() ? guest : addPlayer(name, 0);
    }

    // Identical games would share an id, so "again" is added until it is unique.
    template <typename Game>
    void addWithUniqueId(Table<Game> &table, Game &game, QStringList idParts)
    {
        for (const Cell cell : game.moves)
            idParts.append(QString::number(cell));
        while (table.contains(idFrom(idParts)))
            idParts.append(u"again"_s);
        game.id = idFrom(idParts);
        game.revision = table.size() + 1;
        addRecord(table, game);
    }

    Id addOpenGame(const MatchSettings &settings, const Cells &moves)
    {
        if (moves.empty())
            return {};
        OpenGame game;
        game.x = playerIdOrGuest(m_seated.first, oldFirstGuest);
        game.o = settings.opponent == Opponent::Human
                     ? playerIdOrGuest(m_seated.second, oldSecondGuest)
                     : keyFor(opponentKeys, settings.opponent);
        if (settings.leftMark == Mark::O)
            std::swap(game.x, game.o);
        game.moves = moves;
        game.playAs = settings.playAs;
        addWithUniqueId(m_data.openGames, game, {u"open"_s, game.x, game.o});
        return game.id;
    }

    void addCurrentGame(const JsonPart &json)
    {
        SessionState start;
        start.id = sessionStateId;
        start.revision = 1;
        start.settings = readMatchSettings(json);
        start.left = playerIdOrGuest(m_seated.first, oldFirstGuest);
        start.right = playerIdOrGuest(m_seated.second, oldSecondGuest);
        const Cells moves = json[u"moves"].moves();
        if (!Board::fromMoves(moves)->isOver())
            start.game = addOpenGame(start.settings, moves);
        else if (start.settings.takesTurns()) // it has been counted, and the next game is due
            start.settings.leftMark = other(start.settings.leftMark);
        addRecord(m_data.sessionStates, start);
    }

    void addScores(const JsonPart &root)
    {
        // Before format 4 there was one set of scores, which goes to the names that were stored.
        const PlayerNames owners = root[u"named"].isMissing() ? m_seated : PlayerNames();
        root[u"scores"].expect(opponentKeys);
        for (const auto &[opponent, key] : opponentKeys) {
            const JsonPart json = root[u"scores"][key];
            json.expect({u"wins", u"losses", u"draws", u"resets"});
            addTally(opponent, owners, json);
        }
        for (const JsonPart &item : root[u"named"].list()) {
            item.expect({u"wins", u"losses", u"draws", u"resets", u"opponent", u"names"});
            addTally(readOpponent(item), readNames(item[u"names"]), item);
        }
    }

    void addTally(Opponent opponent, PlayerNames names, const JsonPart &json)
    {
        Tally tally;
        tally.score = readScore(json);
        const qint64 resets = std::min(json[u"resets"].count(), 1000);
        if (tally.score.isEmpty() && resets == 0)
            return;
        if (opponent != Opponent::Human) {
            names.second.clear();
        } else if (names.first.compare(names.second, Qt::CaseInsensitive) > 0) {
            std::swap(names.first, names.second); // as format 4 sorts them
            std::swap(tally.score.wins, tally.score.losses);
        }
        tally.first = addPlayer(names.first, guestSeatOpposite(names.second));
        tally.second = rivalFor(opponent, names.second);
        tally.id = idFrom({u"tally"_s, keyFor(opponentKeys, opponent), names.first, names.second});
        // The later of two copies wins: the one that was reset more often, or else the larger.
        tally.revision = resets * 10'000'000'000 + tally.score.games();
        if (m_data.tallies.contains(tally.id))
            json.reject(sameNamesTwice);
        else
            addRecord(m_data.tallies, tally);
    }

    // A score does not say on which side a named person's guest sat. As a rule, it was the right.
    int guestSeatOpposite(const QString &name) const
    {
        const bool satOnTheRight = name.compare(m_seated.second, Qt::CaseInsensitive) == 0;
        return name.isEmpty() || satOnTheRight ? 1 : 2;
    }

    Id rivalFor(Opponent opponent, const QString &name)
    {
        return opponent == Opponent::Human ? addPlayer(name, 2) : keyFor(opponentKeys, opponent);
    }

    void addPastGame(const JsonPart &json)
    {
        json.expect({u"opponent", u"first", u"names", u"moves", u"ended"});
        const PlayerNames names = readNames(json[u"names"]);
        FinishedGame game;
        game.moves = json[u"moves"].moves();
        game.outcome = Board::fromMoves(game.moves)->outcome();
        if (game.outcome == Outcome::Open) {
            json.reject(QT_TRANSLATE_NOOP("FileError", "%1 has a game that is not finished."));
            return;
        }
        game.x = addPlayer(names.first, 1);
        game.o = rivalFor(readOpponent(json), names.second);
        if (json[u"first"].choice(markKeys) == Mark::O)
            std::swap(game.x, game.o);
        game.date = json[u"ended"].text().simplified().replace(u' ', u'T');
        game.isCountedInTally = true;
        addWithUniqueId(m_data.games, game, {u"game"_s, game.x, game.o, game.date});
    }

    void addLearner(const QString &name, const Learner &learner, const JsonPart &json)
    {
        if (learner.progress == CourseProgress())
            return;
        const Id player = addPlayer(name, 1);
        if (m_learners.contains(player)) {
            json.reject(sameNamesTwice);
            return;
        }
        m_learners.append(player);
        addOldProgress(player, 1, learner.progress, m_data);
        for (const Lesson lesson : learner.passed) {
            const Id id = player + u'-' + keyFor(lessonKeys, lesson);
            addRecord(m_data.passes, Pass{{id, 1}, player, lesson});
        }
    }

    SaveData m_data;
    PlayerNames m_seated;
    QList<Id> m_learners;
};

} // namespace

SaveData readOldFormat(const JsonPart &root)
{
    return Migration(root).data();
}
