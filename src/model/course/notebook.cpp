#include "model/course/notebook.h"

#include "core/solver.h"
#include "model/storage/keys.h"

namespace {

// A round with nothing to do has not begun, or has ended with a pass. It gives way to any other.
int workLeftIn(const Run &run)
{
    if (run.lesson == Lesson::FinalTest)
        return run.test.trapsOwed();
    if (run.round.toDo.empty())
        return std::numeric_limits<int>::max();
    return static_cast<int>(run.round.toDo.size());
}

bool isBehind(const Run &a, const Run &b)
{
    const int leftInA = workLeftIn(a);
    const int leftInB = workLeftIn(b);
    if (leftInA != leftInB)
        return leftInA > leftInB;
    if (a.test.moves.size() != b.test.moves.size()) // of the final test's game in hand
        return a.test.moves.size() < b.test.moves.size();
    return isOlder(a, b);
}

// The boards on which the player of that mark made a move that loses, where another did not.
std::vector<Board> losingTurnsIn(const Cells &moves, Mark mark)
{
    std::vector<Board> turns;
    Board board;
    for (const Cell move : moves) {
        const bool wasSafe = board.turn() == mark && forecast(board).outlook != Outlook::Loss;
        if (wasSafe && forecastOfMove(board, move).outlook == Outlook::Loss)
            turns.push_back(board);
        board = board.after(move);
    }
    return turns;
}

} // namespace

Notebook::Notebook(const Storage &storage, const Roster &roster)
    : m_storage(storage)
    , m_roster(roster)
{
    connect(&storage, &Storage::changed, this, [this](const SaveData &change) {
        if (change.touchesPeople())
            m_progress.clear();
        if (change.touchesPeople() || !change.games.isEmpty())
            m_mistakes.clear();
    });
}

// It is not removed, and has come since the player last started over.
bool Notebook::isCurrent(const Record &record, const Id &player) const
{
    const Restart *restart = findRecord(m_storage.data().restarts, player);
    return !record.isRemoved && (!restart || record.revision > restart->upTo);
}

bool Notebook::isTheirs(const Record &record, const Id &player, const Person &person) const
{
    return m_roster.personOf(player) == person && isCurrent(record, player);
}

const Pass *Notebook::passOf(const Person &person, Lesson lesson) const
{
    const QList<Id> ids = m_roster.idsOf(person);
    for (const Id &id : ids) {
        const Pass *pass = findRecord(m_storage.data().passes, Pass::idFor(id, lesson));
        if (pass && isCurrent(*pass, id))
            return pass;
    }
    return nullptr;
}

int Notebook::rungsPassedBy(const Person &person) const
{
    const auto isPassed = [&](Rung rung) { return hasPassed(person, lessonFor(rung)); };
    return static_cast<int>(std::count_if(allRungs.begin(), allRungs.end(), isPassed));
}

QList<Run> Notebook::runsOf(const Person &person, Lesson lesson) const
{
    QList<Run> runs;
    for (const Run &run : m_storage.data().runs) {
        if (run.lesson == lesson && isTheirs(run, run.player, person))
            runs.append(run);
    }
    return runs;
}

const Progress &Notebook::progressOf(const Person &person) const
{
    if (!m_progress.contains(person))
        m_progress[person] = gatherProgress(person);
    return m_progress[person];
}

Progress Notebook::gatherProgress(const Person &person) const
{
    Progress progress;
    qint64 newest = 0;
    for (const LessonPlan &plan : allLessons) {
        const QList<Run> runs = runsOf(person, plan.lesson);
        if (runs.isEmpty())
            continue;
        const Run &furthest = *std::max_element(runs.begin(), runs.end(), isBehind);
        progress.rounds[plan.lesson] = furthest.round;
        if (plan.lesson == Lesson::FinalTest)
            progress.finalTest = furthest.test;
        if (furthest.revision > newest) {
            newest = furthest.revision;
            progress.lastLesson = plan.lesson;
        }
    }
    const std::map<Note::Kind, Shapes *> sets{{Note::Solved, &progress.solved},
                                              {Note::Missed, &progress.missed},
                                              {Note::TrapPassed, &progress.traps},
                                              {Note::Mistake, &progress.mistakes}};
    for (const Note &note : m_storage.data().notes) {
        if (isTheirs(note, note.player, person))
            sets.at(note.kind)->insert(note.task);
    }
    return progress;
}

const Shapes &Notebook::mistakesOf(const Person &person) const
{
    if (!m_mistakes.contains(person))
        m_mistakes[person] = gatherMistakes(person);
    return m_mistakes[person];
}

// It gives nothing for a game of someone else's, or one between two people.
std::optional<Mark> Notebook::markAgainstComputer(const FinishedGame &game,
                                                  const Person &person) const
{
    if (isTheirs(game, game.x, person) && levelCalled(game.o))
        return Mark::X;
    if (isTheirs(game, game.o, person) && levelCalled(game.x))
        return Mark::O;
    return std::nullopt;
}

Shapes Notebook::gatherMistakes(const Person &person) const
{
    std::map<Shape, qint64> lastSolved;
    for (const Note &note : m_storage.data().notes) {
        const bool isSolved = note.kind == Note::Solved || note.kind == Note::TrapPassed;
        if (isSolved && isTheirs(note, note.player, person))
            lastSolved[note.task] = std::max(lastSolved[note.task], note.revision);
    }

    Shapes mistakes = progressOf(person).mistakes;
    for (const FinishedGame &game : m_storage.data().games) {
        const std::optional<Mark> mark = markAgainstComputer(game, person);
        if (!mark || game.isInTally)
            continue;
        for (const Board &board : losingTurnsIn(game.moves, *mark)) {
            const Shape shape = shapeOf(board);
            if (game.revision > lastSolved[shape])
                mistakes.insert(shape);
        }
    }
    return mistakes;
}
