// The half of saveformat.h that reads. savewriter.cpp has the other half.

#include "model/storage/jsonpart.h"
#include "model/storage/merge.h"
#include "model/storage/oldformats.h"
#include "model/storage/oldguests.h"
#include "model/storage/places.h"
#include "model/storage/salvage.h"
#include "model/storage/saveformat.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace {

// Each of these reads one kind of record, and returns whether what it has read makes sense.

bool readContent(const JsonPart &json, PlayerRecord &player)
{
    json.expect({u"id", u"kind", u"rev", u"name", u"guest"});
    player.name = json[u"name"].personsName();
    if (player.name.isEmpty())
        player.guest = json[u"guest"].choice(guestKeys).value_or(1);
    return true;
}

bool readContent(const JsonPart &json, Pass &pass)
{
    json.expect({u"id", u"kind", u"rev", u"date"});
    pass.date = json[u"date"].text().trimmed();
    return true;
}

bool readContent(const JsonPart &json, Restart &restart)
{
    json.expect({u"id", u"kind", u"rev", u"upto"});
    restart.upTo = json[u"upto"].revision();
    return true;
}

bool readContent(const JsonPart &json, NextStart &start)
{
    json.expect({u"id", u"kind", u"rev", u"opponent", u"as", u"turns", u"mark", u"left", u"right",
                 u"game"});
    start.terms = {.opponent = json[u"opponent"].choice(opponentKeys).value_or(Opponent::Human),
                   .playAs = json[u"as"].choice(playAsKeys).value_or(PlayAs::X),
                   .swapsMarks = json[u"turns"].truth(),
                   .leftMark = json[u"mark"].choice(markKeys).value_or(Mark::X)};
    start.left = json[u"left"].id();
    start.right = json[u"right"].id();
    start.game = json[u"game"].id();
    return true;
}

// Something that a record cannot do without.
Id neededId(const JsonPart &json)
{
    Id id = json.id();
    if (id.isEmpty())
        json.reject(QT_TRANSLATE_NOOP("Fault", "%1 is missing."));
    return id;
}

template <typename Value, size_t size>
std::optional<Value> neededChoice(const JsonPart &json, const std::array<Key<Value>, size> &keys)
{
    if (json.isMissing())
        json.reject(QT_TRANSLATE_NOOP("Fault", "%1 is missing."));
    return json.choice(keys);
}

bool readContent(const JsonPart &json, Run &run)
{
    json.expect({u"id", u"kind", u"rev", u"player", u"lesson", u"round", u"test"});
    const std::optional<Lesson> lesson = neededChoice(json[u"lesson"], lessonKeys);
    run.player = neededId(json[u"player"]);
    run.lesson = lesson.value_or(Lesson::Win);
    run.round = json[u"round"].round();
    run.test = json[u"test"].finalTest();
    return lesson && !run.player.isEmpty();
}

bool readContent(const JsonPart &json, Note &note)
{
    json.expect({u"id", u"kind", u"rev", u"player", u"what", u"task"});
    const std::optional<Note::Kind> kind = neededChoice(json[u"what"], noteKeys);
    const std::optional<Board> task = json[u"task"].task();
    note.player = neededId(json[u"player"]);
    note.kind = kind.value_or(Note::Solved);
    note.task = task.value_or(Board()).toText();
    return kind && task && !note.player.isEmpty();
}

bool readContent(const JsonPart &json, OpenGame &game)
{
    json.expect({u"id", u"kind", u"rev", u"x", u"o", u"moves", u"as"});
    game.x = neededId(json[u"x"]);
    game.o = neededId(json[u"o"]);
    game.moves = json[u"moves"].movesOfOpenGame();
    game.playAs = json[u"as"].choice(playAsKeys).value_or(PlayAs::X);
    return !game.x.isEmpty() && !game.o.isEmpty();
}

bool readContent(const JsonPart &json, Tally &tally)
{
    json.expect({u"id", u"kind", u"rev", u"first", u"second", u"wins", u"losses", u"draws"});
    tally.first = neededId(json[u"first"]);
    tally.second = neededId(json[u"second"]);
    tally.score = {json[u"wins"].count(), json[u"losses"].count(), json[u"draws"].count()};
    return !tally.first.isEmpty() && !tally.second.isEmpty();
}

QStringList readListOfGames(const JsonPart &json)
{
    json.expect({u"id", u"kind", u"rev", u"games"});
    QStringList games;
    for (const JsonPart &item : json[u"games"].list())
        games.append(item.id());
    return games;
}

bool readContent(const JsonPart &json, Reset &reset)
{
    reset.games = readListOfGames(json);
    return true;
}

bool readContent(const JsonPart &json, Deletion &deletion)
{
    deletion.games = readListOfGames(json);
    return true;
}

template <typename Kind>
void readInto(Table<Kind> &table, const JsonPart &json)
{
    const qsizetype faultsBefore = json.faultCount();
    Kind record;
    record.id = neededId(json[u"id"]);
    record.revision = json[u"rev"].revision();
    record.isRemoved = json[u"removed"].truth();
    if (record.isRemoved)
        json.expect({u"id", u"kind", u"rev", u"removed"});
    const bool makesSense = record.isRemoved || readContent(json, record);
    if (json.faultCount() > faultsBefore)
        record.revision = 0; // so that any sound copy of it wins
    if (makesSense && !record.id.isEmpty())
        mergeRecord(table, record);
}

// Gives Open for anything but the moves of a whole game. A line stays once it is made, so it is
// enough to see that the game was still open before its last move.
Outcome outcomeOf(const Cells &moves)
{
    Board before;
    Board board;
    for (const Cell cell : moves) {
        if (!isCell(cell) || board.at(cell))
            return Outcome::Open;
        before = board;
        board = board.with(cell, board.turn());
    }
    return before.isOver() ? Outcome::Open : board.outcome();
}

// A row such as "game ID REVISION DATE X O MOVES ENDS".
std::optional<FinishedGame> gameInRow(const QString &row)
{
    const QList<QStringView> words = QStringView(row).split(u' ', Qt::SkipEmptyParts);
    if (words.size() != 8 || !isSameWord(words[0], u"game"))
        return std::nullopt;
    FinishedGame game;
    bool isNumber = false;
    game.id = words[1].toString().toLower();
    game.revision = words[2].toLongLong(&isNumber);
    if (words[3] != u"-")
        game.date = words[3].toString();
    game.x = words[4].toString().toLower();
    game.o = words[5].toString().toLower();
    game.moves.reserve(words[6].size());
    for (const QChar digit : words[6])
        game.moves.push_back(digit.digitValue());
    game.outcome = outcomeOf(game.moves);
    game.isInTally = isSameWord(words[7], u"tallied");
    if (!game.isInTally && words[7] != u"-")
        game.ends = words[7].toString().toLower();

    const bool hasRevision = isNumber && game.revision >= 0 && game.revision <= revisionLimit;
    if (!hasRevision || game.outcome == Outcome::Open)
        return std::nullopt;
    return game;
}

void readRecord(const JsonPart &item, SaveData &data)
{
    if (item.isText()) {
        if (const std::optional<FinishedGame> game = gameInRow(item.text()))
            mergeRecord(data.games, *game);
        else
            item.reject(QT_TRANSLATE_NOOP("Fault", "In %1, “%2” is not a whole, finished game."));
        return;
    }
    const QString kind = item[u"kind"].id();
    const JsonPart json = item.called(kind + u'.' + item[u"id"].id());
    if (kind == u"player")
        readInto(data.players, json);
    else if (kind == u"pass")
        readInto(data.passes, json);
    else if (kind == u"run")
        readInto(data.runs, json);
    else if (kind == u"note")
        readInto(data.notes, json);
    else if (kind == u"restart")
        readInto(data.restarts, json);
    else if (kind == u"place")
        readPlace(json, data);
    else if (kind == u"start")
        readInto(data.starts, json);
    else if (kind == u"open")
        readInto(data.openGames, json);
    else if (kind == u"tally")
        readInto(data.tallies, json);
    else if (kind == u"reset")
        readInto(data.resets, json);
    else if (kind == u"deletion")
        readInto(data.deletions, json);
    else
        json.reject(QT_TRANSLATE_NOOP("Fault", "%1 is not a known kind of record."));
}

void readDocument(const QJsonObject &document, SaveReading &reading)
{
    const JsonPart root(document, {}, reading.faults);
    const qint64 statedVersion = root[u"version"].wholeNumber().value_or(0);
    if (statedVersion > formatVersion) {
        reading = {.version = statedVersion};
        return;
    }
    root[u"version"].count(); // only to note a fault
    // The sections tell the formats apart, even if the number is wrong or missing.
    if (root[u"records"].isMissing()) {
        reading.version = std::clamp<qint64>(statedVersion, 1, firstFormatOfRecords - 1);
        reading.data = readOldFormat(root);
        return;
    }
    if (statedVersion == firstFormatOfRecords)
        reading.version = statedVersion;
    root.expect({u"version", u"records"});
    for (const JsonPart &item : root[u"records"].list())
        readRecord(item, reading.data);
}

void readBrokenJson(const QByteArray &text, SaveReading &reading)
{
    const QJsonDocument mended = QJsonDocument::fromJson(withoutCommentsAndLastCommas(text));
    if (mended.isObject()) {
        readDocument(mended.object(), reading);
        return;
    }
    const QJsonArray records = salvageRecords(text, reading.faults);
    for (const JsonPart &item : JsonPart(records, u"records"_s, reading.faults).list())
        readRecord(item, reading.data);
}

} // namespace

SaveReading fromJson(const QByteArray &bytes)
{
    SaveReading reading;
    const QByteArray text = decoded(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isObject()) {
        readDocument(document.object(), reading);
    } else {
        const qsizetype line = 1 + text.left(std::max(error.offset - 1, 0)).count('\n');
        reading.faults.append(
            {QT_TRANSLATE_NOOP("Fault", "It stops being JSON at line %1."), QString::number(line)});
        readBrokenJson(text, reading);
    }
    giveOldGuestsIdsOfTheirOwn(reading.data);
    return reading;
}
