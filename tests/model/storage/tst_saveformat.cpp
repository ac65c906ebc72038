#include "model/players/names.h"
#include "model/storage/clearing.h"
#include "model/storage/merge.h"
#include "support/boards.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

class TestSaveFormat : public QObject
{
    Q_OBJECT

    static QByteArray sample() { return savedSample(formatVersion); }

    static QByteArray edited(const QByteArray &from, const QByteArray &to)
    {
        if (!sample().contains(from))
            qFatal("The sample has no %s", from.constData());
        return sample().replace(sample().indexOf(from), from.size(), to);
    }

    static QString faultsIn(const QByteArray &bytes)
    {
        return FileErrors{fromJson(bytes).errors}.contentErrorsText();
    }

    // Any letters of any script, with those that normalising changes, joins, splits or drops.
    static QString typedName(Random &random)
    {
        const std::u32string awkward =
            U"\u09df\u0958\ufb2c\u0301\u0344\u200b\u200d\u202e\ufe0f\u1112\u1161"
            U"\u11ab\ufdfa\uff2b\u00df\u0130\u3164\U0001f468\U0001d160 \t\"\\";
        std::u32string letters;
        for (size_t count = 1 + randomBelow(maxNameLength, random); count > 0; --count) {
            if (randomBelow(2, random) == 0)
                letters += awkward.at(randomBelow(awkward.size(), random));
            else
                letters += static_cast<char32_t>(randomBelow(0x20000, random));
        }
        return QString::fromStdU32String(letters);
    }

    static Cells randomMoves(Random &random)
    {
        Cells moves;
        for (Board board; !board.isOver(); board = board.after(moves.back()))
            moves.push_back(board.emptyCells().at(randomBelow(board.emptyCells().size(), random)));
        return moves;
    }

    // Ids and revisions are few, so that two saves clash often, and often tie.
    static SaveData randomSave(Random &random)
    {
        const auto below = [&random](int count) {
            return static_cast<int>(randomBelow(count, random));
        };
        const auto id = [&] { return QString("id%1").arg(below(4)); };
        const auto head = [&] { return Record{id(), below(3)}; };
        SaveData data;
        for (int round = 0; round < 3; ++round) {
            const QString name = cleanName(typedName(random));
            const Cells moves = randomMoves(random);
            const bool isTallied = below(2) == 0;
            const Board task = Board::fromMoves(withoutLast(moves)).value();
            const Round tasks{{task}, below(2) == 0};
            FinalTestRecord test;
            test.answer(Board(), moves.front());
            addRecord(data.players, PlayerRecord{head(), name, firstGuest + id(),
                                                 below(2) == 0 ? "2026-12-24T18:30:00Z" : "",
                                                 below(2) == 0 ? id() : Id()});
            addRecord(data.passes, Pass{head(), id(), allLessons.at(below(12)).lesson,
                                        below(2) == 0 ? "2026-12-24" : ""});
            addRecord(data.lessonProgress,
                      LessonProgress{head(), id(), allLessons.at(below(12)).lesson, tasks, test});
            addRecord(data.taskResults,
                      TaskResult{head(), id(), TaskResult::Kind(below(4)), shapeOf(task)});
            addRecord(data.courseResets, CourseReset{{head(), {id()}, {{id(), below(9)}}}});
            addRecord(data.removals, Removal{{head(), {id(), id()}, {{id(), below(9)}}}});
            addRecord(data.sessionStates, SessionState{head(),
                                                       {Opponent(below(6)), PlayAs(below(3)),
                                                        below(2) == 0, Mark(below(2))},
                                                       id(),
                                                       id(),
                                                       id()});
            addRecord(data.openGames,
                      OpenGame{head(), id(), id(), withoutLast(moves), PlayAs(below(3))});
            addRecord(data.tallies, Tally{head(), id(), id(), {below(9), below(9), below(9)}});
            addRecord(data.resets, ScoreReset{head(), {id(), id()}});
            addRecord(data.deletions, GameDeletion{head(), {id()}});
            addRecord(data.games,
                      FinishedGame{head(), id(), id(), moves, Board::fromMoves(moves)->outcome(),
                                   isTallied ? "" : "2026-12-24T18:30:00Z", isTallied ? Id() : id(),
                                   isTallied});
        }
        const SaveData whole = data;
        forEachTable([&](auto table) {
            const Record removed = head();
            addTombstone(data.*table, removed.id);
            (data.*table)[removed.id].revision = removed.revision;
        });
        data.games = whole.games; // these two never have a tombstone
        data.players = whole.players;
        return data;
    }

    static SaveData merged(SaveData a, const SaveData &b)
    {
        merge(a, b);
        return a;
    }

private slots:
    void mergingIsCommutativeAssociativeAndIdempotent()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const SaveData a = randomSave(random);
            const SaveData b = randomSave(random);
            const SaveData c = randomSave(random);
            const QByteArray which = QByteArray::number(seed);
            QVERIFY2(merged(a, b) == merged(b, a), which);
            QVERIFY2(merged(merged(a, b), c) == merged(a, merged(b, c)), which);
            QVERIFY2(merged(a, a) == a && merged(merged(a, b), b) == merged(a, b), which);
            QVERIFY2(merged(a, b) != a, which);
        }
    }

    void whateverIsWrittenIsReadBackUnchanged()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            Random random(seed);
            SaveData data = randomSave(random);
            const QByteArray written = toJson(data);
            const QSet<Id> removedIds = removedPlayers(data);
            for (const Id &removed : removedIds)
                data.players.remove(removed);
            QCOMPARE(faultsIn(written), "");
            QVERIFY2(fromJson(written).data == data, written);
        }
    }

    void seventhFormatOpensWhole()
    {
        QCOMPARE(faultsIn(sample()), "");
        QCOMPARE(toJson(fromJson(sample()).data), sample());
        Opened opened(sample());
        writeFile(opened.home.filePath("session.json"), fixture("session-v7.json"));
        opened.parts.emplace(opened.home.filePath("save.json"));
        Model &model = opened.model();
        QCOMPARE(model.roster.names(), (QStringList{"Mina", "준호"}));
        QVERIFY(!model.progressReader.hasPassed(Person::fromName("준호"),
                                                Lesson::Win)); // he started over
        QCOMPARE(model.seats.names(), (PlayerNames{"Mina", "준호"}));
        QCOMPARE(model.match.game().moves(), cellsOf("519"));
        QCOMPARE(model.match.opponent(), Opponent::Hard);
        QCOMPARE(scoreIn(model, "Mina", "준호"), (Score{0, 1, 1})); // a win has been reset
        QCOMPARE(scoreIn(model, firstGuest, "easy"), (Score{4, 5, 6}));
        QCOMPARE(model.pastGames.newestFirst().size(), 3); // and a loss deleted
        QVERIFY(model.course.isPassed(Lesson::Win) && model.course.isPassed(Lesson::FinalTest));
        QCOMPARE(model.course.tasksLeft(Lesson::Side), 1);
    }

    void whatIsPlainInMeaningOpensAsTheCleanFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("laid out by another program") << QJsonDocument::fromJson(sample()).toJson();
        QTest::newRow("CRLF") << sample().replace("\n", "\r\n");
        QTest::newRow("keys in other case")
            << sample().replace("\"kind\"", "\" Kind\"").replace("\"id\"", "\"ID\"");
        QTest::newRow("words in other case")
            << sample().replace("\"hard\"", "\"Hard \"").replace("\"game 8d41", "\" GAME  8D41");
        QTest::newRow("a number in quotes") << edited("\"rev\":15", R"("rev":" 15")");
        QTest::newRow("moves as a list") << edited("\"951\"", "[9, 5, 1]");
        QTest::newRow("moves as a number") << edited("\"951\"", "951");
        QTest::newRow("no version") << edited("\"version\": 7,", "");
        QTest::newRow("an older revision as well")
            << edited("[\n", R"([{"id":"2b8fjz41kq7ra","kind":"player","rev":1,"name":"Mnia"},)");
    }

    void whatIsPlainInMeaningOpensAsTheCleanFile()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(faultsIn(bytes), "");
        QCOMPARE(toJson(fromJson(bytes).data), sample());
    }

    void damagedRecordIsNamedAndCostsOnlyItself()
    {
        const char *notWhole =
            "In records, “game j0s6n2c8v4pw 9 2026…” is not a whole, finished game.";
        const QList<std::array<const char *, 3>> cases{
            {"123546879", "123546877", notWhole},
            {"123546879", "12354687", notWhole},
            {"123546879", "142536", notWhole},
            {" 123546879", "", notWhole},
            {R"("game j0s6n2c8v4pw 9 2026-12-28T09:20:00Z 2b8fjz41kq7ra 3n5tv6ye0dsuc 123546879 y7h3f9a5e1tk")",
             R"({"kind": "gmae", "id": "j0"})", "gmae.j0 is not a known kind of record."},
            {"y7h3f9a5e1tk\"", "y7h3f9a5e1tk",
             "It stops being JSON at line 27. The record on line 25 is lost."},
        };
        SaveData expected = fromJson(sample()).data;
        expected.games.remove("j0s6n2c8v4pw");
        for (const auto &[from, to, fault] : cases) {
            QCOMPARE(faultsIn(edited(from, to)), fault);
            QCOMPARE(fromJson(edited(from, to)).data, expected);
        }
    }

    void soundCopyOfARecordWinsOverADamagedOne()
    {
        const SaveData damaged = fromJson(edited("\"wins\":4", "\"wins\":-4")).data;
        QCOMPARE(scoreIn(Opened(toJson(damaged)).model(), firstGuest, "easy"), (Score{0, 5, 6}));
        QCOMPARE(toJson(merged(damaged, fromJson(sample()).data)), sample());
    }

    void fileCutShortKeepsEveryWholeLine()
    {
        const QByteArray whole = sample().trimmed();
        for (int size = 0; size < whole.size(); size += 7) {
            const QByteArray cut = whole.first(size);
            QVERIFY(faultsIn(cut).startsWith("It stops being JSON"));
            QVERIFY(toJson(fromJson(cut).data).count('\n') > cut.count('\n'));
        }
    }

    void limitLiesFarAboveAHundredThousandGames()
    {
        const QString id(13, 'z');
        const FinishedGame game{{id, 9'999'999},        id, id, cellsOf("123546879"), Outcome::Draw,
                                "2026-12-24T18:30:00Z", id};
        QVERIFY(lineOf(game).size() * 500'000 < maxSaveSize);
    }
};

ADD_SUITE(TestSaveFormat)
#include "tst_saveformat.moc"
