#include "stress/amount.h"
#include "stress/monkey.h"
#include "support/suite.h"

class TestRandomUse : public QObject
{
    Q_OBJECT

    static constexpr int usualSteps = 5000;
    QSet<QString> m_screens;

private slots:
    void rulesHoldAfterEveryStep()
    {
        // The offscreen platform warns of each popup that it cannot fully serve.
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext &context, const QString &message) {
                if (!message.startsWith("This plugin does not support"))
                    usual(type, context, message);
            });

        // Short runs keep a failure quick to repeat, and its list of steps readable.
        constexpr int stepsPerSeed = 1000;
        const int firstSeed = amount("STRESS_SEED", 1);
        const int seeds = std::max(amount("STRESS_STEPS", usualSteps) / stepsPerSeed, 1);
        int games = 0;
        for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
            // Printed first, since a crash would leave no later chance.
            qInfo("STRESS_SEED=%d", seed);
            Monkey monkey(seed);
            for (int step = 0; step < stepsPerSeed; ++step) {
                const QString rule = monkey.step();
                if (rule.isEmpty() && !QTest::currentTestFailed())
                    continue;
                QTextStream(stdout) << monkey.steps().join('\n') << Qt::endl;
                QFAIL(qPrintable(QString("Seed %1, step %2 broke the rule: %3")
                                     .arg(seed)
                                     .arg(step + 1)
                                     .arg(rule)));
            }
            games += monkey.gamesFinished();
            m_screens += monkey.screensSeen();
        }
        qInfo("%d steps, %d scored games finished", seeds * stepsPerSeed, games);
        QVERIFY(games > 0);
    }

    void thoseStepsWentThroughEveryScreen()
    {
        if (amount("STRESS_STEPS", usualSteps) < usualSteps)
            QSKIP("A short run is for repeating one seed");
        for (const char *screen :
             {"PlayScreen", "ReviewScreen", "RetryScreen", "PastGamesScreen", "ExploreScreen",
              "SetUpScreen", "LessonListScreen", "LessonScreen", "FinalTestScreen", "MedalScreen",
              "PlayersScreen", "HowItWorksScreen"})
            QVERIFY2(m_screens.contains(screen), screen);
    }
};

ADD_SUITE(TestRandomUse)
#include "tst_randomuse.moc"
