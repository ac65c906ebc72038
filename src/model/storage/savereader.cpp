// The half of saveformat.h that reads. savewriter.cpp has the other half.

#include "model/storage/jsonpart.h"
#include "model/storage/legacy/upgrade.h"
#include "model/storage/merge.h"
#include "model/storage/salvage.h"
#include "model/storage/saveformat.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace {

// Each of these reads one kind of record, and returns whether it is usable.

bool readContent(const JsonPart &json, PlayerRecord &player)
{
    json.expect({u"id", u"kind", u"rev", u"name", u"guest", u"date", u"joined"});
    player.name = json[u"name"].personsName();
    player.guest = json[u"guest"].id();
    if (!player.guest.isEmpty() && !isGuestId(player.guest) && !Upgrade::isOldGuest(player.guest))
        json[u"guest"].reject(
            QT_TRANSLATE_NOOP("FileError", "%1 should be a guest's id, not “%2”."));
    player.mergedInto = json[u"joined"].id();
    player.date = json[u"date"].text().trimmed();
    return true;
}

bool readContent(const JsonPart &json, Pass &pass)
{
    json.expect({u"id", u"kind", u"rev", u"player", u"lesson", u"date"});
    const std::optional<Lesson> lesson = json[u"lesson"].requiredChoice(lessonKeys);
    pass.player = json[u"player"].requiredId();
    pass.lesson = lesson.value_or(Lesson::Win);
    pass.date = json[u"date"].text().trimmed();
    return lesson && !pass.player.isEmpty();
}

bool readContent(const JsonPart &json, Clearing &clearing)
{
    json.expect({u"id", u"kind", u"rev", u"players", u"seen"});
    clearing.players = json[u"players"].ids();
    clearing.seen = json[u"seen"].revisionsById();
    return true;
}

bool readContent(const JsonPart &json, SessionState &state)
{
    json.expect({u"id", u"kind", u"rev", u"opponent", u"as", u"turns", u"mark", u"left", u"right",
                 u"game"});
    state.settings = {.opponent = json[u"opponent"].choice(opponentKeys).value_or(Opponent::Human),
                      .playAs = json[u"as"].choice(playAsKeys).value_or(PlayAs::X),
                      .swapsMarks = json[u"turns"].toBool(),
                      .leftMark = json[u"mark"].choice(markKeys).value_or(Mark::X)};
    state.left = json[u"left"].id();
    state.right = json[u"right"].id();
    state.game = json[u"game"].id();
    return true;
}

bool readContent(const JsonPart &json, LessonProgress &progress)
{
    json.expect({u"id", u"kind", u"rev", u"player", u"lesson", u"round", u"test"});
    const std::optional<Lesson> lesson = json[u"lesson"].requiredChoice(lessonKeys);
    progress.player = json[u"player"].requiredId();
    progress.lesson = lesson.value_or(Lesson::Win);
    progress.round = json[u"round"].round();
    progress.test = json[u"test"].finalTest();
    return lesson && !progress.player.isEmpty();
}

bool readContent(const JsonPart &json, TaskResult &result)
{
    json.expect({u"id", u"kind", u"rev", u"player", u"what", u"task"});
    const std::optional<TaskResult::Kind> kind = json[u"what"].requiredChoice(taskResultKeys);
    const std::optional<Board> task = json[u"task"].task();
    result.player = json[u"player"].requiredId();
    result.kind = kind.value_or(TaskResult::Solved);
    result.task = task.value_or(Board()).toText();
    return kind && task && !result.player.isEmpty();
}

bool readContent(const JsonPart &json, OpenGame &game)
{
    json.expect({u"id", u"kind", u"rev", u"x", u"o", u"moves", u"as"});
    game.x = json[u"x"].requiredId();
    game.o = json[u"o"].requiredId();
    game.moves = json[u"moves"].movesOfOpenGame();
    game.playAs = json[u"as"].choice(playAsKeys).value_or(PlayAs::X);
    return !game.x.isEmpty() && !game.o.isEmpty();
}

bool readContent(const JsonPart &json, Tally &tally)
{
    json.expect({u"id", u"kind", u"rev", u"first", u"second", u"wins", u"losses", u"draws"});
    tally.first = json[u"first"].requiredId();
    tally.second = json[u"second"].requiredId();
    tally.score = {json[u"wins"].count(), json[u"losses"].count(), json[u"draws"].count()};
    return !tally.first.isEmpty() && !tally.second.isEmpty();
}

QStringList readListOfGames(const JsonPart &json)
{
    json.expect({u"id", u"kind", u"rev", u"games"});
    return json[u"games"].ids();
}

bool readContent(const JsonPart &json, ScoreReset &reset)
{
    reset.games = readListOfGames(json);
    return true;
}

bool readContent(const JsonPart &json, GameDeletion &deletion)
{
    deletion.games = readListOfGames(json);
    return true;
}

template <typename Kind>
void readInto(Table<Kind> &table, const JsonPart &json)
{
    const qsizetype errorsBefore = json.errorCount();
    Kind record;
    record.id = json[u"id"].requiredId();
    record.revision = json[u"rev"].revision();
    record.isRemoved = json[u"removed"].toBool();
    if (record.isRemoved)
        json.expect({u"id", u"kind", u"rev", u"removed"});
    const bool isUsable = record.isRemoved || readContent(json, record);
    if (json.errorCount() > errorsBefore)
        record.revision = 0; // so that any valid copy of it wins
    if (isUsable && !record.id.isEmpty())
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
    game.isCountedInTally = isSameWord(words[7], u"tallied");
    if (!game.isCountedInTally && words[7] != u"-")
        game.openGameId = words[7].toString().toLower();

    const bool hasRevision = isNumber && game.revision >= 0 && game.revision <= revisionLimit;
    if (!hasRevision || game.outcome == Outcome::Open)
        return std::nullopt;
    return game;
}

void readRecord(const JsonPart &item, SaveData &data, Upgrade &upgrade)
{
    if (item.isText()) {
        if (const std::optional<FinishedGame> game = gameInRow(item.text()))
            mergeRecord(data.games, *game);
        else
            item.reject(
                QT_TRANSLATE_NOOP("FileError", "In %1, “%2” is not a whole, finished game."));
        return;
    }
    const QString kind = item[u"kind"].id();
    const JsonPart json = item.withName(kind + u'.' + item[u"id"].id());
    if (Upgrade::isOldRecord(kind, json))
        upgrade.readRecord(kind, json);
    else if (kind == u"player")
        readInto(data.players, json);
    else if (kind == u"pass")
        readInto(data.passes, json);
    else if (kind == u"run")
        readInto(data.lessonProgress, json);
    else if (kind == u"note")
        readInto(data.taskResults, json);
    else if (kind == u"course-reset")
        readInto(data.courseResets, json);
    else if (kind == u"removal")
        readInto(data.removals, json);
    else if (kind == u"start")
        readInto(data.sessionStates, json);
    else if (kind == u"open")
        readInto(data.openGames, json);
    else if (kind == u"tally")
        readInto(data.tallies, json);
    else if (kind == u"reset")
        readInto(data.resets, json);
    else if (kind == u"deletion")
        readInto(data.deletions, json);
    else
        json.reject(QT_TRANSLATE_NOOP("FileError", "%1 is not a known kind of record."));
}

void readRecords(const JsonPart &list, SaveData &data)
{
    Upgrade upgrade(data);
    for (const JsonPart &item : list.list())
        readRecord(item, data, upgrade);
    upgrade.finish();
}

void readDocument(const QJsonObject &document, ParsedSave &reading)
{
    const JsonPart root(document, {}, reading.errors);
    const qint64 statedVersion = root[u"version"].wholeNumber().value_or(0);
    if (statedVersion > formatVersion) {
        reading = {.version = statedVersion};
        return;
    }
    root[u"version"].count(); // only to report an invalid value
    // The sections tell the formats apart, even if the number is wrong or missing.
    if (root[u"records"].isMissing()) {
        reading.version = std::clamp<qint64>(statedVersion, 1, firstFormatOfRecords - 1);
        reading.data = Upgrade::readTotals(root);
        return;
    }
    if (statedVersion >= firstFormatOfRecords)
        reading.version = statedVersion;
    root.expect({u"version", u"records"});
    readRecords(root[u"records"], reading.data);
}

void readBrokenJson(const QByteArray &text, int offsetOfError, ParsedSave &reading)
{
    const qsizetype line = 1 + text.left(std::max(offsetOfError - 1, 0)).count('\n');
    reading.errors.append(
        {QT_TRANSLATE_NOOP("FileError", "It stops being JSON at line %1."), QString::number(line)});
    reading.isBrokenJson = text.trimmed().startsWith('{');

    const QJsonDocument fixed = QJsonDocument::fromJson(withoutCommentsAndLastCommas(text));
    if (fixed.isObject()) {
        readDocument(fixed.object(), reading);
        return;
    }
    const QJsonArray records = salvageRecords(text, reading.errors);
    readRecords(JsonPart(records, u"records"_s, reading.errors), reading.data);
}

// Each value or line takes far more memory once it is parsed, so millions of tiny ones could use
// it all up. A real save has 12 bytes or more for each.
bool hasTooManyValues(const QByteArray &text)
{
    constexpr qsizetype harmless = 1'000'000;
    constexpr qsizetype fewestBytesEach = 8;
    if (text.size() <= harmless)
        return false;
    const qsizetype values = text.count(',') + text.count('{') + text.count('[');
    const qsizetype most = std::max(harmless, text.size() / fewestBytesEach);
    return values > most || text.count('\n') > most;
}

} // namespace

ParsedSave fromJson(const QByteArray &bytes)
{
    const FileError notASave{QT_TRANSLATE_NOOP("FileError", "It does not hold Tic-Tac-Toe games.")};
    const QByteArray text = decoded(bytes).toUtf8();
    if (hasTooManyValues(text))
        return {.errors = {notASave}};

    ParsedSave reading;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isObject())
        readDocument(document.object(), reading);
    else if (document.isArray())
        reading.errors.append(notASave);
    else
        readBrokenJson(text, error.offset, reading);
    return reading;
}
