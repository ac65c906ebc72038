#include "support/boards.h"
#include "support/files.h"

#include <QTest>

class TestSaveFormat : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(SaveData &)>;

    static SaveData clean() { return fromJson(savedSample(2)).data; }

    static Reading readEdited(const QString &from, const QString &to)
    {
        QString text = QString(savedSample(2)).simplified();
        if (!text.contains(from))
            qFatal("The sample has no %s", qPrintable(from));
        return fromJson(text.replace(from, to).toUtf8());
    }

private slots:
    void secondFormatOpensWhole()
    {
        SaveData expected = fromJson(savedSample(1)).data;
        expected.progress.solved = {".../.../.X.", ".../.X./..."};
        expected.progress.missed = {".../.../..X"};
        QCOMPARE(clean(), expected);
        QCOMPARE(fromJson(toJson(expected)).data, expected);
    }

    void thirdFormatOpensWhole()
    {
        SaveData expected = clean();
        expected.unfinished = {{Opponent::Easy, Side::O, Mark::O, {1, 2}}};
        expected.scores.at(Opponent::Easy).resets = 2;
        expected.progress.mistakes = {".../.O./.XX"};
        expected.progress.hasCourse = true;
        expected.progress.place = Lesson::Block;
        expected.progress.traps = {".../.X./..."};
        expected.progress.lessons[Lesson::WinInOne].isPassed = true;
        expected.progress.lessons[Lesson::Block] = {
            false, 1, {{{{1, 5, 2}, true}}, {{9, 5, 6}}, true}};
        expected.names = {"민지", "Jo"};
        expected.game.swapsMarks = true;
        expected.game.first = Mark::O;
        expected.scores.at(Opponent::Beginner) = {15, 16, 17};
        expected.pastGames = {{Opponent::Easy,
                               Mark::O,
                               {"Jo"},
                               cellsOf("14253"),
                               QDateTime::fromSecsSinceEpoch(1'798'137'000)}};
        expected.repair.id = 77;
        expected.repair.scores.at(Opponent::Hard).wins = 9;
        QCOMPARE(fromJson(savedSample(3)).data, expected);
        QCOMPARE(fromJson(toJson(expected)).data, expected);
        for (int version = 1; version <= formatVersion; ++version)
            QVERIFY(fromJson(savedSample(version)).flaws.isEmpty());
    }

    void whatIsPlainInMeaningOpensAsTheCleanFile_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const QList<std::array<const char *, 3>> edits{
            {"a word in other case", "\"hard\",", "\"Hard\","},
            {"a key in other case", "\"scores\"", "\"SCORES\""},
            {"spaces around a word", "\"swap\"", "\" swap \""},
            {"spaces around a key", "\"wins\"", "\" Wins \""},
            {"a count in quotes", "\"wins\": 4", R"("wins": " 4")"},
            {"a count with a point", "\"wins\": 4", "\"wins\": 4.0"},
            {"moves in quotes", "5, 1, 9", R"("5", "1", 9)"},
            {"the version in quotes", "\"version\": 2", R"("version": "2")"},
            {"no version", ", \"version\": 2", ""},
            {"lessons in version 1", "\"version\": 2", "\"version\": 1"},
            {"a task in small letters", ".../.X./...", " .../.x./... "},
        };
        for (const auto &[name, from, to] : edits)
            QTest::newRow(name) << from << to;
    }

    void whatIsPlainInMeaningOpensAsTheCleanFile()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QVERIFY(readEdited(from, to).flaws.isEmpty());
        QCOMPARE(readEdited(from, to).data, clean());
    }

    void whatIsMissingTakesItsDefault()
    {
        const Reading reading = fromJson(R"({"scores": {"easy": {"wins": 4}}})");
        SaveData expected;
        expected.scores.at(Opponent::Easy).wins = 4;
        QVERIFY(reading.flaws.isEmpty());
        QCOMPARE(reading.data, expected);
    }

    void sideDecidesThePlayer()
    {
        const Reading reading = readEdited("\"swap\"", "\"x\"");
        QVERIFY(reading.flaws.isEmpty());
        QCOMPARE(reading.data.game, (SavedGame{Opponent::Hard, Side::X, Mark::X, {5, 1, 9}}));
    }

    void wrongPartIsNamedAndAllElseIsKept()
    {
        const Edit noEasyWins = [](SaveData &data) { data.scores.at(Opponent::Easy).wins = 0; };
        const auto onlyMoves = [](const char *digits) -> Edit {
            return [digits](SaveData &data) { data.game.moves = cellsOf(digits); };
        };
        const QList<std::tuple<const char *, const char *, Flaw, Edit>> cases{
            {"5, 1, 9", "5, 5, 9", {Flaw::IllegalMove, "game.moves", "5"}, onlyMoves("5")},
            {"5, 1, 9", "10", {Flaw::IllegalMove, "game.moves", "10"}, onlyMoves("")},
            {"5, 1, 9", "1,4,2,5,3,6", {Flaw::IllegalMove, "game.moves", "6"}, onlyMoves("14253")},
            {"[ 5, 1, 9 ]", "519", {Flaw::NotAList, "game.moves", "519"}, onlyMoves("")},
            {"\"wins\": 4",
             "\"wins\": -4",
             {Flaw::NotACount, "scores.easy.wins", "-4"},
             noEasyWins},
            {"\"wins\": 4",
             "\"wins\": 4.5",
             {Flaw::NotACount, "scores.easy.wins", "4.5"},
             noEasyWins},
            {"\"wins\": 4",
             "\"wins\": 1e30",
             {Flaw::NotACount, "scores.easy.wins", "1e+30"},
             noEasyWins},
            {"\"wins\": 4", "\"wnis\": 4", {Flaw::UnknownPart, "scores.easy", "wnis"}, noEasyWins},
            {"\"swap\"",
             "\"cat\"",
             {Flaw::NotAChoice, "game.side", "cat", {"x", "o", "swap"}},
             [](SaveData &data) { data.game.side = Side::O; }},
            {".../.X./...",
             ".../.O./...",
             {Flaw::ImpossibleTask, "practice.solved", ".../.O./..."},
             [](SaveData &data) { data.progress.solved.erase(".../.X./..."); }},
            {R"({ "draws": 6, "losses": 5, "wins": 4 })",
             "7",
             {Flaw::NotASection, "scores.easy", "7"},
             [](SaveData &data) { data.scores.at(Opponent::Easy) = {}; }},
        };
        for (const auto &[from, to, flaw, loss] : cases) {
            SaveData expected = clean();
            loss(expected);
            QVERIFY2(readEdited(from, to).flaws == QList{flaw}, to);
            QVERIFY2(readEdited(from, to).data == expected, to);
        }
    }

    void overlongNameIsCutAndNamed()
    {
        const Reading reading =
            fromJson(R"({"names": {"first": "abcdefghijklmnopq", "second": " Jo "}})");
        QCOMPARE(reading.data.names, (PeoplesNames{"abcdefghijklmnop", "Jo"}));
        QCOMPARE(reading.flaws,
                 (QList<Flaw>{{Flaw::NotAName, "names.first", "abcdefghijklmnopq"}}));
    }

    void textThatIsNotJsonIsPlacedByItsLine()
    {
        const Reading reading = fromJson(savedSample(2).replace("\"swap\"", "\"swap\","));
        QCOMPARE(reading.flaws, (QList<Flaw>{{Flaw::NotJson, {}, "11"}}));
    }

    void fileCutShortAnywhereIsDamaged()
    {
        const QByteArray sample = savedSample(formatVersion).trimmed();
        for (int size = 0; size < sample.size(); ++size)
            QCOMPARE(fromJson(sample.first(size)).flaws.at(0).kind, Flaw::NotJson);
    }

    void largestPossibleSaveIsWithinTheLimit()
    {
        SaveData data = fromJson(savedSample(formatVersion)).data;
        for (const auto &[board, moves] : everyPosition())
            data.progress.solved.insert(board.toText());
        data.progress.missed = data.progress.mistakes = data.progress.traps = data.progress.solved;
        for (const Lesson lesson : wholeCourse) {
            data.progress.lessons[lesson].round.toDo.assign(50, cellsOf("12354687"));
            data.progress.lessons[lesson].round.done.assign(50, {cellsOf("12354687"), false});
        }
        const QString name(longestName, u'한');
        data.pastGames.assign(mostPastGames, {Opponent::Beginner,
                                              Mark::O,
                                              {name, name},
                                              cellsOf("123546879"),
                                              data.pastGames.front().ended});
        data.unfinished.assign(mostUnfinishedGames,
                               {Opponent::Perfect, Side::Swap, Mark::O, cellsOf("12354687")});
        QVERIFY(toJson(data).size() < largestSave);
        QCOMPARE(fromJson(toJson(data)).data, data);
    }
};

QTEST_GUILESS_MAIN(TestSaveFormat)
#include "tst_saveformat.moc"
