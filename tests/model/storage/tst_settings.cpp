#include "model/storage/settings.h"
#include "support/baddisk.h"
#include "support/files.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

class TestSettings : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    Writer m_writer;
    QString path() const { return m_home->filePath("preferences.ini"); }
    Preferences onDisk() { return Settings(path(), m_writer).preferences(); }

private slots:
    void init() { m_home.emplace(); }

    void releasedFileOpensWhole()
    {
        writeFile(path(), contentsOf(FIXTURES "/preferences.ini"));
        const QByteArray geometry =
            QSettings(path(), QSettings::IniFormat).value("geometry").toByteArray();
        QVERIFY(geometry.size() > 40);
        QCOMPARE(onDisk(), (Preferences{false, true, false, true, Theme::Dark, "", geometry}));
    }

    // QSettings wrote the released files.
    void anyBytesAreReadAsQSettingsWroteThem()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            QByteArray bytes(66, 0);
            for (char &byte : bytes)
                byte = static_cast<char>(randomBelow(round % 2 == 0 ? 256 : 64, random));
            QSettings theirs(path(), QSettings::IniFormat);
            theirs.setValue("geometry", bytes);
            theirs.sync();
            QCOMPARE(onDisk().geometry, bytes);
            std::reverse(bytes.begin(), bytes.end());
            QList<Flaw> flaws;
            Preferences changed;
            changed.geometry = bytes;
            QCOMPARE(fromIni(withChanges({}, {}, changed), flaws).geometry, bytes);
        }
    }

    void whatIsPlainInMeaningIsReadAsMeant_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"[General]\nkeypad=True\nlanguage=KO\n", "keypad=1\rlanguage=ko_KR",
              "[general]\r\n  KEYPAD = yes \r\nLanguage: \"ko\" ; mine\r\n",
              "\xef\xbb\xbfkeypad=on\n#numbers=no\nlanguage=한국어"})
            QTest::newRow(QByteArray(text).toPercentEncoding("= ")) << text;
    }

    void whatIsPlainInMeaningIsReadAsMeant()
    {
        QFETCH(QString, text);
        writeFile(path(), text.toUtf8());
        Preferences expected;
        expected.isKeypadOrder = true;
        expected.language = "ko";
        QCOMPARE(onDisk(), expected);
    }

    void changeLeavesOtherLinesAndAnotherWindowsChoicesAlone()
    {
        writeFile(path(), "; mine\nTheme=Dark\nnumbers=perhaps\n");
        Settings first(path(), m_writer);
        Settings second(path(), m_writer, "ko");
        first.set(&Preferences::theme, Theme::Light);
        second.set(&Preferences::isAnimated, false);
        m_writer.waitForDone();
        QCOMPARE(contentsOf(path()), "; mine\nnumbers=perhaps\ntheme=light\nanimation=false\n");
    }

    void leftoverLockIsNoObstacle()
    {
        QVERIFY(QDir().mkpath(path() + ".lock")); // one that nobody could remove
        Settings settings(path(), m_writer);
        settings.set(&Preferences::theme, Theme::Dark);
        m_writer.waitForDone();
        QCOMPARE(onDisk().theme, Theme::Dark);
    }

    void fileIsNeverWrittenPastItsLimit()
    {
        const QByteArray full = "theme=dark\n" + QByteArray(largestPreferences - 11, ';');
        writeFile(path(), full);
        Settings settings(path(), m_writer);
        settings.set(&Preferences::isAnimated, false);
        m_writer.waitForDone();
        QCOMPARE(contentsOf(path()), full);
        QCOMPARE(onDisk().theme, Theme::Dark);
    }

#ifdef Q_OS_UNIX
    void fullDiskKeepsTheOldFileAndCatchesUpLater()
    {
        writeFile(path(), "theme=dark\n");
        Settings settings(path(), m_writer);
        {
            const FullDisk disk(0);
            settings.set(&Preferences::isAnimated, false);
            m_writer.waitForDone();
        }
        QCOMPARE(contentsOf(path()), "theme=dark\n");
        settings.set(&Preferences::isKeypadOrder, true);
        m_writer.waitForDone();
        QCOMPARE(contentsOf(path()), "theme=dark\nanimation=false\nkeypad=true\n");
    }
#endif
};

QTEST_GUILESS_MAIN(TestSettings)
#include "tst_settings.moc"
