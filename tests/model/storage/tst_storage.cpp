#include "model/match.h"
#include "model/storage/saveformat.h"
#include "support/boards.h"
#include "support/files.h"
#include "support/parts.h"

#include <QLockFile>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

// The faults that the player is told about are tested through the window, in tst_savewarnings.
class TestStorage : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    Writer m_writer;
    QString path() const { return m_home->filePath("우리 집 folder/save.json"); }
    SaveData onDisk() const { return std::get<SaveData>(fromJson(contentsOf(path()))); }

    static void play(Parts &parts, const QString &digits)
    {
        for (const Cell cell : cellsOf(digits))
            QVERIFY(parts.match.game().play(cell));
    }

private slots:
    void init() { m_home.emplace(); }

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
        writeFile(path(), bytes);
        SaveData expected;
        expected.game = {Opponent::Hard, Side::Swap, Mark::O, {5, 1, 9}};
        expected.scores = {{Opponent::Human, {1, 2, 3}},
                           {Opponent::Easy, {4, 5, 6}},
                           {Opponent::Medium, {7, 8, 9}},
                           {Opponent::Hard, {10, 11, 12}},
                           {Opponent::Perfect, {0, 13, 14}}};
        Storage storage(path(), m_writer);
        QCOMPARE(storage.data(), expected);

        storage.change([](SaveData &) {});
        storage.flush();
        QCOMPARE(onDisk(), expected);
    }

    void secondFormatOpensWhole()
    {
        SaveData expected = std::get<SaveData>(fromJson(savedSample(1)));
        expected.progress = {{".../.../.X.", ".../.X./..."}, {".../.../..X"}};
        QCOMPARE(std::get<SaveData>(fromJson(savedSample(2))), expected);
        QCOMPARE(std::get<SaveData>(fromJson(toJson(expected))), expected);
    }

    void twoWindowsKeepEachOthersProgress()
    {
        Storage first(path(), m_writer);
        Storage second(path(), m_writer);
        first.change([](SaveData &data) { data.progress.solved.insert(".../.X./..."); });
        second.change([](SaveData &data) { data.progress.solved.insert(".../.../..X"); });
        first.flush();
        second.flush();
        QCOMPARE(onDisk().progress.solved.size(), 2U);
    }

    void fileCutShortAnywhereIsDamaged()
    {
        const QByteArray sample = savedSample(formatVersion).trimmed();
        for (int size = 0; size < sample.size(); ++size)
            QCOMPARE(std::get<FormatError>(fromJson(sample.first(size))), FormatError::Damaged);
    }

    void impossibleFileIsDamaged_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const QList<std::array<const char *, 3>> edits{
            {"cell played twice", "5, 1, 9", "5, 5"},
            {"no such cell", "5, 1, 9", "10"},
            {"move after a win", "5, 1, 9", "1, 4, 2, 5, 3, 6"},
            {"move as text", "5, 1, 9", "\"5\""},
            {"moves not a list", "[ 5, 1, 9 ]", "519"},
            {"unknown opponent", "\"hard\",", "\"cat\","},
            {"sides at odds", "\"swap\"", "\"x\""},
            {"negative score", "\"wins\": 4", "\"wins\": -4"},
            {"fraction", "\"wins\": 4", "\"wins\": 4.5"},
            {"huge score", "\"wins\": 4", "\"wins\": 1e30"},
            {"score missing", "\"easy\"", "\"other\""},
            {"version as text", "\"version\": 2", R"("version": "2")"},
            {"task that no game reaches", ".../.X./...", ".../.O./..."},
            {"progress missing", "practice", "other"},
        };
        for (const auto &[name, from, to] : edits)
            QTest::newRow(name) << from << to;
        QTest::newRow("over 1 MiB") << "5,"
                                    << "5," + QString(largestFile, ' ');
    }

    void impossibleFileIsDamaged()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const QString text = QString(savedSample(2)).simplified().replace(from, to);
        const auto parsed = fromJson(text.toUtf8());
        QVERIFY(std::holds_alternative<FormatError>(parsed));
        QCOMPARE(std::get<FormatError>(parsed), FormatError::Damaged);
    }

    void largestScoreDoesNotOverflow()
    {
        Score score{std::numeric_limits<int>::max(), 0, 0};
        score.count(Outcome::XWins, Mark::X);
        QCOMPARE(score.wins, std::numeric_limits<int>::max());
    }

    void twoWindowsLoseNoGameAndTheLastSavedResumes()
    {
        Parts first(path());
        Parts second(path());
        for (int game = 0; game < 25; ++game) {
            play(first, "14253");
            play(second, "142596");
            first.match.startNextGame();
            second.match.startNextGame();
        }
        second.storage.flush();
        play(first, "78");
        first.storage.flush();
        QCOMPARE(onDisk().scores.at(Opponent::Human), (Score{25, 25, 0}));
        QTRY_COMPARE(first.match.score(), (Score{25, 25, 0}));
        QCOMPARE(Parts(path()).match.game().moves(), (Cells{7, 8}));
    }

    void movesGoOnWhileTheFileIsBusyAndQuittingSavesThem()
    {
        writeFile(path(), toJson({}));
        std::optional<Parts> parts(std::in_place, path());
        QLockFile otherWindow(path() + ".lock");
        QVERIFY(otherWindow.tryLock());
        play(*parts, "14253");
        QCOMPARE(parts->match.score().wins, 1);
        QCOMPARE(onDisk(), SaveData());

        otherWindow.unlock();
        parts.reset();
        QCOMPARE(onDisk().scores.at(Opponent::Human).wins, 1);
    }

    void lockLeftByAKillDoesNotStopSaving()
    {
        writeFile(path() + ".lock", "");
        Parts parts(path());
        play(parts, "5");
        parts.storage.flush();
        QCOMPARE(onDisk().game.moves, Cells{5});
    }

    void fileDamagedDuringPlayLosesNoScore()
    {
        writeFile(path(), savedSample(1));
        Parts parts(path());
        writeFile(path(), "junk");
        play(parts, "3");
        parts.storage.flush();
        QCOMPARE(onDisk().scores.at(Opponent::Hard), (Score{10, 11, 12}));
        QCOMPARE(contentsOf(path() + ".damaged-1"), "junk");
    }
};

QTEST_GUILESS_MAIN(TestStorage)
#include "tst_storage.moc"
