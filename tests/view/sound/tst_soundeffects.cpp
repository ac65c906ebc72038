#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/sound/soundeffects.h"

#include <QtEndian>

class TestSoundEffects : public QObject
{
    Q_OBJECT

    struct Listener : Player
    {
        QStringList sounds;

        Listener()
        {
            connect(&window->soundEffects(), &SoundEffects::soundRequested, window.get(),
                    [this](Sound sound) { sounds << QFileInfo(fileOf(sound)).baseName(); });
        }

        QString soundsOf(const QString &keys)
        {
            for (const QChar key : keys) {
                type(key);
                QTest::qWait(1);
                awaitComputer();
            }
            QTest::qWait(1);
            return std::exchange(sounds, {}).join(' ');
        }
    };

private slots:
    void eachThingHasItsSound()
    {
        Listener player;
        QCOMPARE(player.soundsOf("11q4253"), "x refusal refusal o x o win");
        player.press(Qt::Key_F2);
        QVERIFY(player.soundsOf("123546879").endsWith("o draw"));
        player.match->choose(Opponent::Perfect, PlayAs::X);
        QVERIFY(player.soundsOf("124").endsWith("loss"));

        player.trigger("actionPractice");
        player.click("goOnButton");
        player.click("goOnButton");
        QCOMPARE(player.soundsOf(""), "right"); // the example has been played
        player.click("goOnButton");
        player.answer(false);
        QCOMPARE(player.soundsOf(""), "refusal");
        player.click("goOnButton");
        player.answer(true);
        QCOMPARE(player.soundsOf(""), "right");
    }

    void offIsSilentAndRemembered()
    {
        Listener player;
        QVERIFY(player.find<QAction>("actionSound")->isChecked());
        player.trigger("actionSound");
        QCOMPARE(player.soundsOf("114253"), "");
        player.reopen();
        QVERIFY(!player.find<QAction>("actionSound")->isChecked());
    }

    void soundsAreSoftShortAndInTheFormatThatIsPlayed()
    {
        std::set<QByteArray> different;
        for (const Sound sound : {Sound::X, Sound::O, Sound::Refusal, Sound::Win, Sound::Loss,
                                  Sound::Draw, Sound::RightAnswer, Sound::Star, Sound::Fanfare}) {
            const QByteArray wav = contentsOf(fileOf(sound));
            QCOMPARE(wav.mid(20, 20).toHex(),
                     "010001002256000044ac000002001000" + QByteArray("data").toHex());
            const bool ringsOn = sound == Sound::Win || sound >= Sound::Star;
            QVERIFY(wav.size() < 44 + 2 * 22'050 * (ringsOn ? 2 : 0.6));
            int peak = 0;
            for (qsizetype at = 44; at < wav.size(); at += 2)
                peak = std::max(peak, std::abs(qFromLittleEndian<qint16>(wav.constData() + at)));
            QVERIFY(peak > 2000 && peak < 6000);
            QVERIFY(different.insert(wav).second);
        }
    }
};

ADD_SUITE(TestSoundEffects)
#include "tst_soundeffects.moc"
