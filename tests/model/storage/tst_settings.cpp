#include "model/storage/settings.h"
#include "support/baddisk.h"
#include "support/files.h"
#include "support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

class TestSettings : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    QString path() const { return m_home->filePath("preferences.ini"); }
    Settings onDisk() const { return Settings(path()); }

    QString switchesThatAreOn() const
    {
        QStringList keys;
        const Settings settings(path());
        for (const Settings::Switch *each : settings.switches()) {
            if ((*each)())
                keys << each->key;
        }
        return keys.join(' ');
    }

private slots:
    void init() { m_home.emplace(); }

    void releasedFileOpensWhole()
    {
        writeFile(path(), contentsOf(FIXTURES "/preferences.ini"));
        const QByteArray geometry =
            QSettings(path(), QSettings::IniFormat).value("geometry").toByteArray();
        QVERIFY(geometry.size() > 40);
        QCOMPARE(switchesThatAreOn(), "keypad outlook talking sound");
        QCOMPARE(onDisk().theme(), Theme::Dark);
        QCOMPARE(onDisk().language(), "");
        QCOMPARE(onDisk().geometry(), geometry);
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
            QCOMPARE(onDisk().geometry(), bytes);
            std::reverse(bytes.begin(), bytes.end());
            Settings(path()).geometry.set(bytes);
            QCOMPARE(onDisk().geometry(), bytes);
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
        QCOMPARE(switchesThatAreOn(), "keypad talking animation sound");
        QCOMPARE(onDisk().theme(), Theme::System);
        QCOMPARE(onDisk().language(), "ko");
    }

    void changeLeavesOtherLinesAndAnotherWindowsChoicesAlone()
    {
        writeFile(path(), "; mine\nTheme=Dark\nnumbers=perhaps\n");
        Settings first(path());
        Settings second(path(), "ko");
        first.theme.set(Theme::Light);
        second.isAnimated.set(false);
        QCOMPARE(contentsOf(path()), "; mine\nnumbers=perhaps\ntheme=light\nanimation=false\n");
    }

    void leftoverLockIsNoObstacle()
    {
        QVERIFY(QDir().mkpath(path() + ".lock")); // one that nobody could remove
        Settings settings(path());
        settings.theme.set(Theme::Dark);
        QCOMPARE(onDisk().theme(), Theme::Dark);
    }

    void fileIsNeverWrittenPastItsLimit()
    {
        const QByteArray full = "theme=dark\n" + QByteArray(Settings::maxFileSize - 11, ';');
        writeFile(path(), full);
        Settings settings(path());
        settings.isAnimated.set(false);
        QCOMPARE(contentsOf(path()), full);
        QCOMPARE(onDisk().theme(), Theme::Dark);
    }

#ifdef Q_OS_UNIX
    void fullDiskKeepsTheOldFileAndCatchesUpLater()
    {
        writeFile(path(), "theme=dark\n");
        Settings settings(path());
        {
            const FullDisk disk(0);
            settings.isAnimated.set(false);
        }
        QCOMPARE(contentsOf(path()), "theme=dark\n");
        settings.isKeypadOrder.set(true);
        QCOMPARE(contentsOf(path()), "theme=dark\nanimation=false\nkeypad=true\n");
    }
#endif
};

ADD_SUITE(TestSettings)
#include "tst_settings.moc"
