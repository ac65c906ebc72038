// The half of saveformat.h that writes. savereader.cpp has the other half.

#include "model/storage/clearing.h"
#include "model/storage/keys.h"
#include "model/storage/saveformat.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace {

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

// Qt sorts an object's keys. Joining two objects keeps what every record has at the front.
QByteArray recordLine(const QString &kind, const Record &record, QJsonObject content = {})
{
    if (record.isRemoved)
        content = {{u"removed"_s, true}};
    QByteArray head =
        compact({{u"id"_s, record.id}, {u"kind"_s, kind}, {u"rev"_s, record.revision}});
    if (content.isEmpty())
        return head;
    return head.chopped(1) + ',' + compact(content).sliced(1);
}

QString digitsOf(const Cells &moves)
{
    QString digits;
    for (const Cell cell : moves)
        digits += QString::number(cell);
    return digits;
}

QJsonArray writeShapes(const Shapes &shapes)
{
    QJsonArray list;
    for (const Shape &shape : shapes)
        list.append(QString::fromStdString(shape));
    return list;
}

QJsonObject writeRound(const Round &round)
{
    QJsonArray tasks;
    for (const Board &task : round.toDo)
        tasks.append(QString::fromStdString(task.toText()));
    return {{u"next"_s, tasks}, {u"missed"_s, round.isMissed}};
}

QJsonObject writeFinalTest(const FinalTestRecord &test)
{
    QJsonArray choices;
    for (const auto &[board, choice] : test.choices) {
        choices.append(QJsonObject{{u"board"_s, QString::fromStdString(board)},
                                   {u"then"_s, QString::fromStdString(choice.leadsTo)},
                                   {u"times"_s, choice.times}});
    }
    return {{u"choices"_s, choices},
            {u"failed"_s, writeShapes(test.failed)},
            {u"mark"_s, keyFor(markKeys, test.learner)},
            {u"moves"_s, digitsOf(test.moves)}};
}

QJsonObject writeClearing(const Clearing &clearing)
{
    QJsonObject seen;
    for (const auto &[id, revision] : clearing.seen.asKeyValueRange())
        seen[id] = revision;
    return {{u"players"_s, QJsonArray::fromStringList(clearing.players)}, {u"seen"_s, seen}};
}

void addUnlessEmpty(QJsonObject &object, const QString &key, const QString &text)
{
    if (!text.isEmpty())
        object[key] = text;
}

} // namespace

QByteArray lineOf(const PlayerRecord &player)
{
    QJsonObject content;
    addUnlessEmpty(content, u"name"_s, player.name);
    addUnlessEmpty(content, u"guest"_s, player.guest);
    addUnlessEmpty(content, u"date"_s, player.date);
    addUnlessEmpty(content, u"joined"_s, player.mergedInto);
    return recordLine(u"player"_s, player, content);
}

QByteArray lineOf(const Pass &pass)
{
    QJsonObject content{{u"player"_s, pass.player}, {u"lesson"_s, keyFor(lessonKeys, pass.lesson)}};
    addUnlessEmpty(content, u"date"_s, pass.date);
    return recordLine(u"pass"_s, pass, content);
}

QByteArray lineOf(const LessonProgress &progress)
{
    QJsonObject content{{u"player"_s, progress.player},
                        {u"lesson"_s, keyFor(lessonKeys, progress.lesson)}};
    if (progress.round != Round())
        content[u"round"] = writeRound(progress.round);
    if (progress.test != FinalTestRecord())
        content[u"test"] = writeFinalTest(progress.test);
    return recordLine(u"run"_s, progress, content);
}

QByteArray lineOf(const TaskResult &result)
{
    return recordLine(u"note"_s, result,
                      {{u"player"_s, result.player},
                       {u"what"_s, keyFor(taskResultKeys, result.kind)},
                       {u"task"_s, QString::fromStdString(result.task)}});
}

QByteArray lineOf(const CourseReset &reset)
{
    return recordLine(u"course-reset"_s, reset, writeClearing(reset));
}

QByteArray lineOf(const Removal &removal)
{
    return recordLine(u"removal"_s, removal, writeClearing(removal));
}

QByteArray lineOf(const SessionState &state)
{
    return recordLine(u"start"_s, state,
                      {{u"opponent"_s, keyFor(opponentKeys, state.settings.opponent)},
                       {u"as"_s, keyFor(playAsKeys, state.settings.playAs)},
                       {u"turns"_s, state.settings.swapsMarks},
                       {u"mark"_s, keyFor(markKeys, state.settings.leftMark)},
                       {u"left"_s, state.left},
                       {u"right"_s, state.right},
                       {u"game"_s, state.game}});
}

QByteArray lineOf(const OpenGame &game)
{
    return recordLine(u"open"_s, game,
                      {{u"x"_s, game.x},
                       {u"o"_s, game.o},
                       {u"moves"_s, digitsOf(game.moves)},
                       {u"as"_s, keyFor(playAsKeys, game.playAs)}});
}

QByteArray lineOf(const Tally &tally)
{
    return recordLine(u"tally"_s, tally,
                      {{u"first"_s, tally.first},
                       {u"second"_s, tally.second},
                       {u"wins"_s, tally.score.wins},
                       {u"losses"_s, tally.score.losses},
                       {u"draws"_s, tally.score.draws}});
}

QByteArray lineOf(const ScoreReset &reset)
{
    return recordLine(u"reset"_s, reset, {{u"games"_s, QJsonArray::fromStringList(reset.games)}});
}

QByteArray lineOf(const GameDeletion &deletion)
{
    return recordLine(u"deletion"_s, deletion,
                      {{u"games"_s, QJsonArray::fromStringList(deletion.games)}});
}

// Nearly all the records of a large save are games, so each is just a row of words. That takes half
// the space of an object, and is several times quicker to read and to write.
QByteArray lineOf(const FinishedGame &game)
{
    const auto orDash = [](const QString &word) { return word.isEmpty() ? u"-"_s : word; };
    const QStringList words{u"game"_s,
                            game.id,
                            QString::number(game.revision),
                            orDash(game.date),
                            game.x,
                            game.o,
                            digitsOf(game.moves),
                            game.isCountedInTally ? u"tallied"_s : orDash(game.openGameId)};
    const QByteArray inBrackets =
        QJsonDocument(QJsonArray{words.join(u' ')}).toJson(QJsonDocument::Compact);
    return inBrackets.sliced(1).chopped(1);
}

QByteArray toJson(const SaveData &data)
{
    SaveData kept = data;
    const QSet<Id> removed = removedPlayers(data);
    for (const Id &player : removed)
        kept.players.remove(player);

    QByteArrayList lines;
    forEachTable([&](auto table) {
        const auto records = oldestFirst(kept.*table);
        for (const auto *record : records)
            lines.append(lineOf(*record));
    });
    return "{\"version\": " + QByteArray::number(formatVersion) + ", \"records\": [\n"
           + lines.join(",\n") + "\n]}\n";
}
