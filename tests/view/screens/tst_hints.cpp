#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"

#include <QRegularExpression>
#include <QTextBrowser>

class TestHints : public QObject
{
    Q_OBJECT

private slots:
    void hintShowsAndSpeaksButDoesNotPlay_data() { Player::addDevices(); }
    void hintShowsAndSpeaksButDoesNotPlay()
    {
        QFETCH(bool, byMouse);
        Player player;
        player.type("1259");
        QCOMPARE(player.coach(), "");
        player.heard();
        if (byMouse)
            player.click("hintButton");
        else
            player.pressShortcutOf("actionHint");
        const QString hint =
            "Play 4. It makes a fork, with two ways to win: the middle row and the "
            "left column, and O can block only one.";
        QCOMPARE(player.coach(), "Go here to trick them!\nYou get two ways to win.");
        QVERIFY(player.find<QLabel>("coachLabel")->isVisible());
        QCOMPARE(player.heard(), QStringList{hint});
        QCOMPARE(player.focus(), "cell4");
        QCOMPARE(player.board(), "XO./.X./..O");
        QCOMPARE(player.boardView()->options().overlay.lines.size(), 2U);
        QCOMPARE(player.find<QPushButton>("hintButton")->text(), "Why?");
        player.click("hintButton");
        QCOMPARE(player.coach(), hint);
    }

    void hintShowsWhatWillNotHappenAndThenItsRule()
    {
        const Player player;
        player.model->course.markMissed(Lesson::Win, player.model->course.newRound(Lesson::Win));
        player.type("159");
        player.click("hintButton");
        QVERIFY(player.coach().startsWith("Go here to stop a trap."));
        player.click("hintButton");
        QVERIFY(player.coach().endsWith("X must block at 8, with no time for a fork at 7."));
        QVERIFY(player.find<CellButton>("cell7")->state().preview->isPrevented);
        QVERIFY(!player.find<CellButton>("cell8")->state().preview->isPrevented);
        QCOMPARE(player.find<QPushButton>("hintButton")->text(), "Next step");
        player.click("hintButton");
        QVERIFY(player.coach().startsWith("Rule 4: If you have the centre"));
        QCOMPARE(player.board(), "X../.O./..X");
    }

    void hintCitesTheLadderOnlyToSomeoneWhoHasBegunIt()
    {
        const Player player;
        player.trigger("actionHint");
        QCOMPARE(player.coach(), "Any move is safe.\nYou could go here.");
        player.trigger("actionHint");
        QCOMPARE(player.find<QPushButton>("hintButton")->text(), "Hint");
        player.startLesson("lesson_win");
        player.answer(true);
        player.trigger("actionBack");
        player.trigger("actionHint");
        QCOMPARE(player.coach(), "Rule 3: If the centre is empty, take it.");
    }

    void legendIsInHelp()
    {
        const Player player;
        player.trigger("actionHowToPlay");
        const auto *text = player.find<QTextBrowser>("text");
        QVERIFY(text->toPlainText().contains("a move that will not happen"));
        qsizetype place = 0;
        for (const char *part :
             {"follow the first rule", "take a side", "Take an empty corner", "Arrow keys"}) {
            place = text->toPlainText().indexOf(part, place);
            QVERIFY2(place > 0, part);
        }
        static const QRegularExpression picture("img src=\"(.+?)\"");
        int pictures = 0;
        for (const QRegularExpressionMatch &each : picture.globalMatch(text->toHtml())) {
            const QUrl name(each.captured(1));
            pictures += text->document()->resource(QTextDocument::ImageResource, name).isValid();
        }
        QCOMPARE(pictures, 5 + 5 + 5); // the faces, the rules and the signs
    }

    void hintFollowsTheNumberingAndLanguageShown()
    {
        SKIP_WITHOUT_FONT("ko");
        Player player;
        player.type("1425");
        player.trigger("actionHint");
        player.trigger("actionKeypad");
        QCOMPARE(player.coachInFull(), "Play 9. It fills the top row and wins.");
        player.trigger("actionLanguage_ko");
        QCOMPARE(player.coachInFull(), "9번에 두세요. 맨 윗줄을 완성해서 이기는 수예요.");
    }

    void nothingOutlivesItsPosition()
    {
        Player player;
        const QList<std::function<void()>> changes{
            [&] { player.type("9"); }, [&] { player.trigger("actionUndo"); },
            [&] { player.trigger("actionRestart"); }, [&] { player.click("opponentButton_easy"); }};
        player.type("15");
        for (const auto &change : changes) {
            player.trigger("actionHint");
            QVERIFY(!player.coach().isEmpty());
            change();
            QCOMPARE(player.coach(), "");
            QVERIFY(player.boardView()->options().overlay.isEmpty());
        }
    }

    void outlookIsShownAndSpokenButNotInLessons()
    {
        Player player;
        player.trigger("actionOutlook");
        player.type("1425");
        QCOMPARE(player.cell(3)->accessibleName(), "3, top right, empty, leads to a win");
        QCOMPARE(player.cell(6)->accessibleName(), "6, middle right, empty, leads to a draw");
        QVERIFY(player.find<CellButton>("cell9")->state().outlook == Outlook::Loss);
        player.trigger("actionFinalTest");
        for (const Cell cell : allCells)
            QVERIFY(!player.cell(cell)->accessibleName().contains("leads"));
    }
};

ADD_SUITE(TestHints)
#include "tst_hints.moc"
