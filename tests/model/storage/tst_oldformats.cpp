#include "model/storage/merge.h"
#include "support/boards.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

class TestOldFormats : public QObject
{
    Q_OBJECT

    static SaveData clean() { return fromJson(savedSample(2)).data; }

    static QByteArray edited(const QString &from, const QString &to)
    {
        QString text = QString(savedSample(2)).simplified();
        if (!text.contains(from))
            qFatal("The sample has no %s", qPrintable(from));
        return text.replace(from, to).toUtf8();
    }

    static QString faultsIn(const QByteArray &bytes)
    {
        return FileErrors{fromJson(bytes).errors}.contentErrorsText();
    }

    // What formats 1 to 3 share.
    static void checkScoresAndGame(Model &model, const QString &left, const QString &right)
    {
        QCOMPARE(scoreIn(model, left, right), (Score{1, 2, 3}));
        QCOMPARE(scoreIn(model, left, "easy"), (Score{4, 5, 6}));
        QCOMPARE(scoreIn(model, left, "medium"), (Score{7, 8, 9}));
        QCOMPARE(scoreIn(model, left, "hard"), (Score{10, 11, 12}));
        QCOMPARE(scoreIn(model, left, "perfect"), (Score{0, 13, 14}));
        checkGame(model);
    }

    static void checkGame(Model &model)
    {
        QCOMPARE(model.match.opponent(), Opponent::Hard);
        QCOMPARE(model.match.playAs(), PlayAs::Swap);
        QCOMPARE(model.match.game().computer(), Mark::X);
        QCOMPARE(model.match.game().moves(), (Cells{5, 1, 9}));
    }

    // As it opens; once it has been written in today's format; and with the old file put back after
    // that.
    static void checkThrice(const QByteArray &bytes, const std::function<void(Model &)> &check)
    {
        Opened opened(bytes);
        const QString path = opened.home.filePath("save.json");
        check(opened.model());
        opened.parts.emplace(path);
        QCOMPARE(fromJson(contentsOf(path)).version, formatVersion);
        QCOMPARE(contentsOf(path + ".older-1"), bytes);
        check(opened.model());

        const SaveData before = opened.model().storage.data();
        writeFile(path, bytes);
        opened.model().storage.flush();
        QCOMPARE(savedAt(path), before);
        check(opened.model());
        QCOMPARE(QDir(opened.home.path()).entryList(QDir::Files),
                 (QStringList{"save.json", "save.json.older-1", "session.json"}));
    }

private slots:
    void firstFormatOpensWhole_data()
    {
        const QByteArray sample = savedSample(1);
        const QByteArray windows = QByteArray(sample).replace("\n", "\r\n");
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(windows));
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << sample;
        QTest::newRow("CRLF") << windows;
        QTest::newRow("UTF-8 with a byte-order mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE);
    }

    void firstFormatOpensWhole()
    {
        QFETCH(QByteArray, bytes);
        checkThrice(bytes,
                    [](Model &model) { checkScoresAndGame(model, firstGuest, secondGuest); });
    }

    void secondFormatOpensWhole()
    {
        checkThrice(savedSample(2), [](Model &model) {
            checkScoresAndGame(model, firstGuest, secondGuest);
            CourseProgress expected;
            expected.solved = {".../.../.X.", ".../.X./..."};
            expected.missed = {".../.../..X"};
            expected.rounds[Lesson::Opening] = {};
            QCOMPARE(model.course.progress(), expected);
        });
    }

    // Its scores and its progress go to its names.
    void thirdFormatOpensWhole()
    {
        checkThrice(savedSample(3), [](Model &model) {
            checkScoresAndGame(model, "민지", "Jo");
            QCOMPARE(scoreIn(model, "민지", "beginner"), (Score{15, 16, 17}));
            QCOMPARE(model.seats.names(), (PlayerNames{"민지", "Jo"}));
            QVERIFY(model.match.swapsMarks());
            const OpenGame putAsideGames = model.storage.data().unfinishedGames().constFirst();
            QCOMPARE(putAsideGames.moves, (Cells{1, 2}));
            QCOMPARE(putAsideGames.x, "easy");
            QCOMPARE(putAsideGames.playAs, PlayAs::O);

            const QList<PastGame> past = model.pastGames.newestFirst();
            QCOMPARE(past, (QList<PastGame>{{past.value(0).id,
                                             {Mark::X, Mark::O, false, {"Jo"}, Opponent::Easy},
                                             cellsOf("14253"),
                                             QDateTime::fromSecsSinceEpoch(1'798'137'000)}}));
            QCOMPARE(scoreIn(model, "Jo", "easy"),
                     Score()); // it is listed, but does not count again

            CourseProgress expected;
            expected.solved = {".../.../.X.", ".../.X./..."};
            expected.missed = {".../.../..X"};
            expected.mistakes = {".../.O./.XX"};
            expected.lastLesson = Lesson::Block;
            expected.traps = {".../.X./..."};
            expected.rounds = {{Lesson::Win, {}},
                               {Lesson::Block, {{boardOf(".../.OX/..X")}, true}}};
            // With one right in a row, four tasks are left.
            for (auto task = tasksOf(Lesson::Block).begin();
                 expected.rounds[Lesson::Block].toDo.size() < 4; ++task)
                expected.rounds[Lesson::Block].toDo.push_back(boardOf(*task));
            QCOMPARE(model.course.progress(), expected);
            QVERIFY(model.course.isPassed(Lesson::Win) && !model.course.isPassed(Lesson::Block));
        });
    }

    void fourthFormatOpensWhole()
    {
        checkThrice(savedSample(4), [](Model &model) {
            checkGame(model);
            QCOMPARE(model.seats.names(), (PlayerNames{"Mina", "Dad"}));
            QCOMPARE(model.roster.names(), (QStringList{"Dad", "Junho", "Mina"}));
            QCOMPARE(scoreIn(model, firstGuest, "easy"), (Score{4, 5, 6}));
            QCOMPARE(scoreIn(model, "Mina", "Junho"), (Score{3, 1, 2}));
            QCOMPARE(scoreIn(model, "Mina", "hard"), (Score{7, 8, 9}));
            CourseProgress mina;
            mina.lastLesson = Lesson::FinalTest;
            mina.rounds[Lesson::FinalTest] = {};
            mina.finalTest = {
                {{".../.../..X", {".../.O./..X", 2}}}, {".../.X./..."}, Mark::O, {9, 5, 1}};
            QCOMPARE(model.course.progress(), mina);
            QCOMPARE(
                model.progressReader.progressOf(personIn(model, "Junho")).rounds.at(Lesson::Side),
                (Round{{boardOf("X../.O./..X")}, true}));
        });
    }

    void fifthFormatOpensWhole()
    {
        checkThrice(savedSample(5), [](Model &model) {
            QCOMPARE(model.seats.names(), (PlayerNames{"Mina", "준호"}));
            QCOMPARE(model.match.game().moves(), cellsOf("519"));
            QCOMPARE(model.match.opponent(), Opponent::Hard);
            QCOMPARE(scoreIn(model, "Mina", "준호"), (Score{0, 1, 1})); // a win has been reset
            QCOMPARE(scoreIn(model, firstGuest, "easy"), (Score{4, 5, 6}));
            QCOMPARE(model.pastGames.newestFirst().size(), 3); // and a loss deleted
            QVERIFY(model.course.isPassed(Lesson::Win) && model.course.isPassed(Lesson::FinalTest));
            const CourseProgress mina{
                .solved = {".../.X./..."},
                .missed = {".../.../..X"},
                .mistakes = {".../.O./.XX"},
                .traps = {".../.../.X."},
                .rounds = {{Lesson::Win, {}},
                           {Lesson::Side, {{boardOf("X../.O./..X")}, true}},
                           {Lesson::FinalTest, {}}},
                .lastLesson = Lesson::Side,
                .finalTest = {
                    {{".../.../..X", {".../.O./..X", 2}}}, {".../.X./..."}, Mark::O, {9, 5, 1}}};
            QCOMPARE(model.course.progress(), mina);
        });
    }

    void sixthFormatOpensWhole()
    {
        checkThrice(savedSample(6), [](Model &model) {
            QCOMPARE(model.seats.names(), (PlayerNames{"Mina", "준호"}));
            checkGame(model);
            QCOMPARE(scoreIn(model, "Mina", "준호"), (Score{0, 1, 1}));
            QCOMPARE(scoreIn(model, firstGuest, "easy"), (Score{4, 5, 6}));
            QCOMPARE(model.pastGames.newestFirst().size(), 3);
            QVERIFY(model.course.isPassed(Lesson::Win) && model.course.isPassed(Lesson::FinalTest));
            QCOMPARE(model.course.tasksLeft(Lesson::Side), 1);
        });
    }

    void upgradeFromTheSixthFormatChangesNoIdAndNoRevision()
    {
        const auto idsAndRevisions = [](const QByteArray &file) {
            static const QRegularExpression head(R"(.id.:.([\w-]+).,.kind.:.[\w-]+.,.rev.:(\d+))");
            QStringList found;
            for (const QRegularExpressionMatch &match : head.globalMatch(QString(file)))
                found << match.captured(1) + ' ' + match.captured(2);
            found.sort();
            return found;
        };
        const QByteArray old = fixture("save-v6-played.json");
        QVERIFY(idsAndRevisions(old).size() > 30);
        QCOMPARE(idsAndRevisions(toJson(fromJson(old).data)), idsAndRevisions(old));
    }

    void medalAndTwoGamesThatAreAlikeAllArrive()
    {
        const QByteArray game = R"({"moves": [1, 4, 2, 5, 3], "ended": "2026-12-24T18:30:00Z"})";
        const QByteArray file =
            R"({"version": 4, "named": [], "past": [)" + game + ',' + game + R"(],
            "learners": [{"name": "", "course": {"lessons": {"proof": {"passed": true}}}}]})";
        checkThrice(file, [](Model &model) {
            QCOMPARE(model.pastGames.newestFirst().size(), 2);
            QVERIFY(model.course.isPassed(Lesson::FinalTest));
        });
    }

    void scoreAgainstAGuestIsShownInEitherSeat_data()
    {
        QTest::addColumn<QByteArray>("names");
        QTest::addColumn<Score>("visible");
        QTest::newRow("left") << QByteArray(R"({"first": "Mina"})") << Score{3, 1, 0};
        QTest::newRow("right") << QByteArray(R"({"second": "Mina"})") << Score{1, 3, 0};
    }

    void scoreAgainstAGuestIsShownInEitherSeat()
    {
        QFETCH(QByteArray, names);
        QFETCH(Score, visible);
        Opened opened(R"({"version": 4, "names": )" + names + R"(, "named": [
            {"opponent": "human", "names": {"first": "", "second": "Mina"}, "wins": 1, "losses": 3}]})");
        QCOMPARE(opened.model().match.score(), visible);
    }

    void largerOfTwoOldFilesGivesTheScore()
    {
        SaveData data = fromJson(savedSample(4).replace("\"wins\": 7", "\"wins\": 70")).data;
        merge(data, fromJson(savedSample(4)).data);
        QCOMPARE(scoreIn(Opened(toJson(data)).model(), "Mina", "hard"), (Score{70, 8, 9}));
    }

    // Format 5 left such a score out, and its guest must be the same one as in the older file.
    void scoreThatWasResetMakesNoOtherGuest()
    {
        const SaveData without = fromJson(R"({"scores": {"easy": {"wins": 4}}})").data;
        const SaveData with =
            fromJson(R"({"scores": {"easy": {"wins": 4}, "hard": {"resets": 1}}})").data;
        QCOMPARE(with.tallies.size(), 2);
        QCOMPARE(with.players.keys(), without.players.keys());
    }

    void finishedGameInProgressGivesWayToTheNext()
    {
        Opened opened(edited("5, 1, 9", "1, 4, 2, 5, 3"));
        QCOMPARE(opened.model().match.game().moves(), Cells());
        QCOMPARE(opened.model().match.game().computer(), Mark::O);
        QCOMPARE(opened.model().match.score(), (Score{10, 11, 12}));
    }

    void nameThatGrewPastTheOldLimitIsWhole()
    {
        const QString name = QString("জয়ন্ত চট্টোপাধ্যায়").normalized(QString::NormalizationForm_C);
        QVERIFY(name.size() > 16);
        const QByteArray file =
            QString(R"({"version": 4, "names": {"first": "%1"}})").arg(name).toUtf8();
        QCOMPARE(faultsIn(file), "");
        QCOMPARE(Opened(file).model().seats.nameAt(Seat::Left), name);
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
        QVERIFY(fromJson(edited(from, to)).errors.isEmpty());
        QCOMPARE(fromJson(edited(from, to)).data, clean());
    }

    void whatIsMissingTakesItsDefault()
    {
        const QByteArray file = R"({"scores": {"easy": {"wins": 4}}})";
        QCOMPARE(faultsIn(file), "");
        QCOMPARE(scoreIn(Opened(file).model(), firstGuest, "easy"), (Score{4, 0, 0}));
    }

    void sideDecidesThePlayer()
    {
        QCOMPARE(faultsIn(edited("\"swap\"", "\"x\"")), "");
        QCOMPARE(Opened(edited("\"swap\"", "\"x\"")).model().match.game().computer(), Mark::O);
    }

    // Each wrong file must open as a sound one that lacks just that part.
    void wrongPartIsNamedAndAllElseIsKept()
    {
        const char *noWins = "\"wins\": 0";
        const QList<std::array<const char *, 4>> cases{
            {"5, 1, 9", "5, 5, 9", "game.moves has an illegal move, “5”.", "5"},
            {"5, 1, 9", "10", "game.moves has an illegal move, “10”.", ""},
            {"5, 1, 9", "1,4,2,5,3,6", "game.moves has an illegal move, “6”.", "1,4,2,5,3"},
            {"\"wins\": 4", "\"wins\": -4",
             "scores.easy.wins should be a whole number from 0 to 2147483647, not “-4”.", noWins},
            {"\"wins\": 4", "\"wins\": 4.5",
             "scores.easy.wins should be a whole number from 0 to 2147483647, not “4.5”.", noWins},
            {"\"wins\": 4", "\"wins\": 1e30",
             "scores.easy.wins should be a whole number from 0 to 2147483647, not “1e+30”.",
             noWins},
            {"\"wins\": 4", "\"wnis\": 4",
             "In scores.easy, “wnis” is not a known part, or is there twice.", noWins},
            {"\"swap\"", "\"cat\"", "game.side should be one of x, o, swap, not “cat”.", "\"o\""},
            {".../.X./...", ".../.O./...", "practice.solved has an impossible task, “.../.O./...”.",
             ".../.../.X."},
            {R"({ "draws": 6, "losses": 5, "wins": 4 })", "7",
             "scores.easy should be a section in { }, not “7”.", "{}"},
        };
        for (const auto &[from, to, fault, sound] : cases) {
            QCOMPARE(faultsIn(edited(from, to)), fault);
            QCOMPARE(faultsIn(edited(from, sound)), "");
            QVERIFY2(fromJson(edited(from, to)).data == fromJson(edited(from, sound)).data, to);
        }
    }

    void textThatIsNotJsonIsPlacedByItsLine()
    {
        QCOMPARE(faultsIn(savedSample(2).replace("\"swap\"", "\"swap\",")),
                 "It stops being JSON at line 11.");
    }
};

ADD_SUITE(TestOldFormats)
#include "tst_oldformats.moc"
