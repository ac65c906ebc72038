#include "model/players/names.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"

#include <QInputMethodEvent>
#include <QLineEdit>

class TestScoreboard : public QObject
{
    Q_OBJECT

    // From left to right.
    static QString badges(const Player &player)
    {
        const auto *x = player.find<QWidget>("xBadge");
        const auto *o = player.find<QWidget>("oBadge");
        const QString first = "X " + x->accessibleName();
        const QString second = "O " + o->accessibleName();
        return x->x() < o->x() ? first + ", " + second : second + ", " + first;
    }

private slots:
    // These two have one colour and one first letter, so only their middles tell them apart.
    void firstAndLastNameAreShownWhole()
    {
        const auto cardsOf = [](const QString &name) {
            const Player player;
            player.resize({442, 819});
            player.setNames({name});
            const QImage inGame = player.find<QWidget>("xBadge")->grab().toImage();
            player.startLesson("lesson_win");
            return std::pair(inGame, player.find<QWidget>("xBadge")->grab().toImage());
        };
        const auto one = cardsOf("Anna Schulz");
        const auto another = cardsOf("Anna cShulz");
        QVERIFY(one.first != another.first);
        QVERIFY(one.second != another.second);
    }

    void syllableThatTheInputMethodHasNotCommittedIsKept()
    {
        const Player player;
        player.click("xBadge");
        QInputMethodEvent typing("준", {});
        typing.setCommitString("민");
        QCoreApplication::sendEvent(player.find<QWidget>("nameEdit"), &typing);
        player.press(Qt::Key_Return);
        QCOMPARE(player.match->lineup().names.first, "민준");
    }

    void nameBeingTypedIsKeptOnQuitting()
    {
        Player player;
        player.click("xBadge");
        player.type("Mina");
        player.reopen();
        QCOMPARE(badges(player), "X Mina, O Player O");
    }

    void swappingIsFairAndTheScoreFollowsThePerson()
    {
        Player player;
        player.type("14");
        player.trigger("actionSwapMarks");
        player.press(Qt::Key_F2);
        player.trigger("actionUndo");
        QCOMPARE(player.board(), "X../O../...");
        player.type("253");
        QCOMPARE(player.label("scoreLabel"), "Player 1 wins 1 · Player 2 wins 0\nDraws 0");
        player.heard();
        player.press(Qt::Key_F2);
        QCOMPARE(player.heard(), QStringList{"New game. Player 2 is X this time, and starts. You "
                                             "swap X and O each game. Player X's turn."});
        QCOMPARE(badges(player), "O Player 1, X Player 2");

        player.type("1");
        player.press(Qt::Key_F2); // giving up is no way to get a turn at starting
        player.reopen();
        QCOMPARE(badges(player), "O Player 1, X Player 2");
        player.type("14253");
        QCOMPARE(player.match->score(), (Score{1, 1, 0}));
        player.reopen();
        QCOMPARE(badges(player), "X Player 1, O Player 2");
        QVERIFY(player.find<QAction>("actionSwapMarks")->isChecked());
    }

    void releasedSaveStartsNoSwapping()
    {
        Player player;
        player.quit();
        writeFile(player.path("save.json"), savedSample(2).replace(R"("hard",)", R"("human",)"));
        player.reopen();
        player.press(Qt::Key_F2);
        player.type("14253");
        player.press(Qt::Key_F2);
        QCOMPARE(badges(player), "X Player X, O Player O");
        QCOMPARE(player.label("scoreLabel"), "X wins 2 · O wins 2\nDraws 3");
    }

    void namesAppearEverywhereAndAreRemembered_data() { Player::addDevices(); }
    void namesAppearEverywhereAndAreRemembered()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.use("xBadge", byMouse);
        player.type("R2D2");
        player.press(Qt::Key_Return);
        player.trigger("actionNameO");
        player.type("Jo");
        if (byMouse)
            player.clickCells("11"); // the first click closes the list that says "New player: Jo"
        else
            player.press(Qt::Key_Enter);
        player.reopen();
        QCOMPARE(player.board(), byMouse ? "X../.../..." : ".../.../...");
        player.press(Qt::Key_F2);
        QCOMPARE(player.status(), "R2D2's turn (X)");
        player.type("1425");
        player.heard();
        player.type("3");
        QCOMPARE(player.heard(),
                 QStringList{
                     "R2D2 wins! Three in a row: top row. Score: 1 for R2D2, 0 for Jo, 0 drawn."});
        QCOMPARE(player.label("scoreLabel"), "R2D2 wins 1 · Jo wins 0\nDraws 0");
        player.trigger("actionReview");
        player.click("move4");
        QCOMPARE(
            player.coachInFull(),
            "Jo played 5, but R2D2 had two in one line; block at 3. The game was already lost.");
        QVERIFY(!player.find<QAction>("actionNameX")->isEnabled());

        player.trigger("actionBack");
        player.match->choose(Opponent::Beginner, PlayAs::X);
        QCOMPARE(badges(player), "X R2D2, O Chick");
        QVERIFY(!player.find<QWidget>("oBadge")->isEnabled());
    }

    void typingANameWorksAsAnyTextField()
    {
        Player player;
        player.click("xBadge");
        const auto *edit = player.find<QLineEdit>("nameEdit");
        player.type("1234567890123456");
        QCOMPARE(edit->text(), "1234567890123456");
        player.hold(Qt::Key_Backspace);
        QCOMPARE(edit->text(), "123456789012");
        QInputMethodEvent syllable;
        syllable.setCommitString("한");
        QCoreApplication::sendEvent(player.window->focusWidget(), &syllable);
        player.hold(Qt::Key_Return, "\r");
        QCOMPARE(player.status(), "123456789012한's turn (X)");
        QCOMPARE(player.board(), ".../.../...");

        player.click("xBadge");
        player.type("no");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.status(), "123456789012한's turn (X)");
        QCOMPARE(player.focus(), "cell5");
        player.click("xBadge");
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_Return);
        QCOMPARE(player.status(), "Player X's turn");
    }

    void nameStaysPlainText()
    {
        const Player player;
        player.setNames({"<b>%2&%1", "שרה"});
        QCOMPARE(player.status(), "<b>%2&%1's turn (X)");
        for (const char *label : {"statusLabel", "scoreLabel", "coachLabel", "resultLabel"})
            QCOMPARE(player.find<QLabel>(label)->textFormat(), Qt::PlainText);
        player.type("1");
        QVERIFY(player.status().contains("שרה") && !player.status().isRightToLeft());
        QVERIFY(player.label("scoreLabel").startsWith("<b>%2&%1 wins 0 · "));
        QCOMPARE(cleanName(QString(" a\tb\x01") + QChar(0x202e) + QString("😀").front()), "a b");
    }

    void koreanDoesNotDependOnHowANameEnds()
    {
        SKIP_WITHOUT_FONT("ko");
        const Player player("ko");
        player.setNames({"민준", "Mia"});
        player.type("14253");
        QCOMPARE(player.status(), "민준 님 승리!");
        player.trigger("actionReview");
        player.click("move2");
        QVERIFY(player.coachInFull().startsWith(
            "Mia 님이 둔 4번은 실수예요. 이제 민준 님이 확실히 이길 수 있어요."));
    }

    void beginnerHasAScoreOfItsOwn()
    {
        const Player player;
        player.click("opponentButton_beginner");
        for (; !player.match->game().board().isOver(); player.awaitComputer())
            player.answer(true);
        QCOMPARE(player.status(), "You win!");
        QCOMPARE(scoreIn(*player.model, firstGuest, "beginner"), (Score{1, 0, 0}));
        QVERIFY(scoreIn(*player.model, firstGuest, "easy").isEmpty());
    }
};

ADD_SUITE(TestScoreboard)
#include "tst_scoreboard.moc"
