#include "support/boards.h"
#include "support/clipping.h"
#include "support/files.h"
#include "support/learners.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/board/boardview.h"
#include "view/board/cellbutton.h"
#include "view/screens/course/autoadvance.h"
#include "view/screens/course/lessonsteps.h"
#include "view/screens/course/medal.h"
#include "view/widgets/confetti.h"
#include "view/widgets/meterview.h"
#include "view/widgets/playercard.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSignalSpy>

class TestCourseScreen : public QObject
{
    Q_OBJECT

    // The state of the six lessons under one heading.
    static QString map(const Player &player, bool isPractice = false)
    {
        QStringList notes;
        const auto buttons = player.find<QWidget>("page")->findChildren<QPushButton *>();
        for (const QPushButton *button : buttons.mid(isPractice ? 6 : 0, 6))
            notes << (button->isVisible() ? button->accessibleName().section(": ", 1) : "Hidden");
        return notes.join(' ');
    }

    static void advance(const Player &player, bool byMouse)
    {
        if (byMouse)
            player.click("goOnButton");
        else
            player.press(Qt::Key_Return);
    }

    // One click or key. Returns whether it was a move.
    static bool act(const Player &player, const QString &learner, Random &random, bool byMouse)
    {
        if (player.canPress("goOnButton")) {
            advance(player, byMouse);
            if (!player.canPress("goOnButton") && player.boardView()->isVisible())
                player.awaitComputer();
            return false;
        }
        player.play(moveOf(learnerNamed(learner), player.boardView()->model()->board(), random),
                    byMouse);
        if (!player.canPress("goOnButton"))
            player.awaitComputer();
        return true;
    }

    static int movesToMedal(const Player &player, const QString &learner, int most,
                            bool byMouse = false)
    {
        Random random(player.seed);
        int moves = 0;
        while (!player.isVisible("medalLabel") && moves <= most)
            moves += act(player, learner, random, byMouse);
        return moves;
    }

    // Each visible text, by the name of its widget. The player cards paint their own.
    static QMap<QString, QString> textsShown(const Player &player)
    {
        QMap<QString, QString> texts{{"menus", "Game Coach View Help"}};
        const auto widgets = player.window->findChildren<QWidget *>();
        for (const QWidget *widget : widgets) {
            const QString name = widget->objectName();
            if (!widget->isVisible() || name.isEmpty() || name.startsWith("cell"))
                continue;
            if (name.endsWith("Badge"))
                texts[name] = widget->accessibleName();
            else
                texts[name] = widget->property("text").toString();
        }
        return texts;
    }

    static bool isGoingOn(const Player &player)
    {
        const auto *advance = player.window->findChild<AutoAdvance *>();
        return advance && advance->isRunning();
    }

    static Meter meter(const Player &player) { return player.find<MeterView>("meters")->meter(); }

    static Cells ticked(const Player &player)
    {
        return cellsWhere({allCells.begin(), allCells.end()}, [&](Cell cell) {
            const CellState &state = qobject_cast<CellButton *>(player.cell(cell))->state();
            return state.isGood && state.preview;
        });
    }

private slots:
    void everyTickOfEveryExampleCanBePlayed()
    {
        Player player;
        for (const auto &[lesson, cells] : {std::pair("lesson_win", "2"),
                                            {"lesson_block", "3"},
                                            {"lesson_centre", "5"},
                                            {"lesson_side", "2468"},
                                            {"lesson_corner", "39"}}) {
            for (const Cell cell : cellsOf(cells)) {
                player.trigger("actionPractice");
                player.click(lesson);
                while (ticked(player).empty())
                    player.click("goOnButton");
                QCOMPARE(ticked(player), cellsOf(cells));
                QVERIFY(player.heard().join(' ').contains(QString("ticked cell: ") + cells[0]));
                const QString before = player.board();
                player.clickCells("1");
                QCOMPARE(player.board(), before);
                player.play(cell, true);
                QVERIFY(player.board() != before && player.result().kind == Result::RightAnswer);
            }
        }
        QVERIFY(player.model->course.progress().solved.empty());
    }

    void lessonIsFeltFromItsFirstTaskToItsLast()
    {
        const Player player;
        QSignalSpy sounds(&player.window->soundEffects(), &SoundEffects::soundRequested);
        player.setNames({"Mina"});
        player.startLesson("lesson_win");
        QCOMPARE(player.boardView()->model()->board().moveCount(), 4); // no win has fewer
        for (int done = 0; done < 3; ++done) {
            const Mark learner = player.boardView()->model()->board().turn();
            const auto *steps = player.find<LessonSteps>("heading");
            const auto *badge = player.find<PlayerCard>(learner == Mark::X ? "xBadge" : "oBadge");
            QVERIFY(badge->isVisible() && badge->isHighlighted()
                    && badge->accessibleName() == "Mina");
            QCOMPARE(meter(player), (Meter{done, 3}));
            player.answer(true);
            const bool isLast = done == 2;
            QCOMPARE(meter(player), (Meter{done + 1, 3}));
            QCOMPARE(player.label("resultLabel"), isLast ? "Lesson passed!" : "Good move!");
            QCOMPARE(steps->state().passed.contains(Lesson::Win), isLast);
            QTRY_COMPARE(sounds.last().first().value<Sound>(),
                         isLast ? Sound::Star : Sound::RightAnswer);
            player.click("goOnButton");
        }
    }

    void celebrationsObeyAnimation()
    {
        for (const bool isAnimated : {true, false}) {
            Player player;
            player.settings->isAnimated.set(isAnimated);
            player.startLesson("lesson_side");
            player.answer(true);
            player.click("goOnButton");
            player.answer(true);
            QCOMPARE(player.window->findChild<Confetti *>()->isFlying(), isAnimated);
            player.trigger("actionFinalTest");
            movesToMedal(player, "ladder", 40);
            QCOMPARE(player.find<Medal>("medalLabel")->isCelebrating(), isAnimated);
        }
    }

    void afterAMistakeTheTextKeepsItsSizeAndTheTickCanBePlayed_data() { Player::addLanguages(); }
    void afterAMistakeTheTextKeepsItsSizeAndTheTickCanBePlayed()
    {
        QFETCH(QString, language);
        const Player player(language);
        for (const char *lesson : {"lesson_win", "lesson_block", "lesson_side", "lesson_corner"}) {
            player.startLesson(lesson);
            const int size = player.find<QLabel>("coachLabel")->font().pixelSize();
            player.answer(false);
            QCOMPARE(player.find<QLabel>("coachLabel")->font().pixelSize(), size);
            QCOMPARE(ticked(player).size(), 1U);
            player.play(ticked(player).front(), true);
            QVERIFY(player.result().kind == Result::RightAnswer);
        }
    }

    void finalTestExplainsItselfAndCountsTheTrapsLeft()
    {
        for (const char *learner : {"ladder", "safe"}) {
            Player player;
            Random random(1);
            player.trigger("actionFinalTest");
            QCOMPARE(player.coach(), "Get past my traps!\nA win or a draw is fine.");
            QCOMPARE(player.label("taskLabel"), "Traps left: 45");
            int draws = 0;
            for (; !player.isVisible("medalLabel"); act(player, learner, random, false)) {
                const int left = player.model->course.progress().finalTest.trapsLeft();
                QCOMPARE(player.label("taskLabel"), QString("Traps left: %1").arg(left));
                QCOMPARE(meter(player), (Meter{45 - left, 45}));
                if (player.boardView()->model()->board().outcome() == Outcome::Draw) {
                    QCOMPARE(player.label("resultLabel"), "You didn't lose!");
                    ++draws;
                }
            }
            QVERIFY(draws > 0);
        }
    }

    void medalPageHasTheRulesAndLeadsToRobot()
    {
        const Player player;
        player.setNames({"Mina"});
        giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
        player.trigger("actionFinalTest");
        QCOMPARE(player.label("heading"), "Mina can't be beaten!");
        player.click("rule3");
        QCOMPARE(player.coach(), "Rule 3: If the centre is empty, take it.");
        player.click("goOnButton");
        QCOMPARE(player.screen(), "PlayScreen");
        QCOMPARE(player.match->opponent(), Opponent::Perfect);
    }

    void speakingTheBoardRepeatsTheTaskAndTheMark()
    {
        Player player;
        player.startLesson("lesson_block");
        player.trigger("actionHint");
        player.heard();
        player.pressShortcutOf("actionSpeakBoard");
        QVERIFY(player.heard().join(' ').startsWith("You are O. Find the block. Top row: "));
    }

    void medalLeadsOnThroughEveryLessonOfPractice()
    {
        const Player player;
        giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
        player.trigger("actionPractice");
        player.click("goOnButton");
        QList<Lesson> lessons;
        while (player.screen() == "LessonScreen") {
            const Lesson lesson = player.find<LessonSteps>("heading")->state().current;
            if (!lessons.contains(lesson))
                lessons << lesson;
            QVERIFY(!player.coach().contains("Rule"));
            if (player.canPress("goOnButton"))
                player.click("goOnButton");
            else
                player.play(hintFor(player.boardView()->model()->board()).move, false);
            QTest::qWait(1);
        }
        QCOMPARE(lessons, (QList{Lesson::MakeFork, Lesson::StopFork, Lesson::WinInThree,
                                 Lesson::Opening, Lesson::Traps}));
        QCOMPARE(map(player, true), "Passed Passed Passed Passed Passed 0 to redo");
    }

    void workedExampleIsATaskOfItsLessonAndIsPlayedOutByItsTicks()
    {
        const Player player;
        for (const auto &[lesson, moves] :
             {std::pair(Lesson::MakeFork, 2), {Lesson::StopFork, 1}, {Lesson::WinInThree, 3}}) {
            const LessonPlan &plan = planOf(lesson);
            QVERIFY(tasksOf(lesson).contains(shapeOf(Board::fromText(plan.example).value())));
            player.trigger("actionPractice");
            player.click("lesson_" + QStringView(plan.key).toString());
            while (player.find<QPushButton>("goOnButton")->text() == "Next") // the slides
                player.click("goOnButton");
            for (int move = 0; move < moves; ++move) {
                QCOMPARE(ticked(player).size(), 1U);
                QVERIFY(
                    player.coachInFull().contains(QString("Play %1.").arg(ticked(player).front())));
                player.play(ticked(player).front(), true);
                if (move + 1 < moves)
                    player.awaitComputer();
            }
            QCOMPARE(player.label("resultLabel"), "Good move!");
        }
    }

    void cardIsAnA4PictureNamedAfterItsOwner()
    {
        const Player player;
        player.setNames({"Mina: <2/B>?"});
        player.model->course.saveFinalTest(progressOfAMedallist().finalTest, true, {});
        player.trigger("actionFinalTest");
        player.trigger("actionSaveCertificate");
        QVERIFY(player.chooseFile(player.home() + "/St. Mary").endsWith("/Medal for Mina 2 B.png"));
        const QImage card(player.home() + "/St. Mary.png");
        QCOMPARE(card.size() * 1000.0 / card.dotsPerMeterX(), QSize(210, 297));

        player.trigger("actionSaveCertificate");
        const QString proposed = player.chooseFile(player.home() + "/nowhere/card.png");
        QCOMPARE(QFileInfo(proposed).dir(), QDir(player.home()));
        QVERIFY(player.message().contains("Your medal cannot be saved as"));

        player.trigger("actionCopy");
        const QString today = QLocale().toString(QDate::currentDate(), QLocale::ShortFormat);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("Tic-Tac-Toe · " + today));
    }

    // The card is this same page, with more room than the window has.
    void anyNameFitsOnTheMedalsPage()
    {
        for (const QString &name : {QString("María de los Ángeles Fernández Rodríguez"),
                                    QString(50, 'W'), QString(50, u'황')}) {
            const Player player;
            player.setNames({name});
            giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
            player.trigger("actionFinalTest");
            QCOMPARE(clippedWidgets(*player.window), QStringList());
        }
    }

    void doubleClickOnNextClosesNothingAndAsksForNoHelp()
    {
        const Player player;
        player.startLesson("lesson_win");
        player.answer(true);
        const QRect next = player.placeOf("goOnButton");
        const QPoint leftThird(next.left() + next.width() / 6, next.center().y());
        for (const int pause : {1000, 600})
            QTest::mouseClick(player.window->windowHandle(), Qt::LeftButton, {}, leftThird, pause);
        QCOMPARE(player.status(), "Win: 2 to go");
        QVERIFY(player.boardView()->options().overlay.isEmpty());
    }

    void rightAnswerByMouseGoesOnByItself()
    {
        const Player player;
        player.startLesson("lesson_centre");
        player.clickCells("5");
        QCOMPARE(player.label("resultLabel"), "Good move!");
        QVERIFY(QTest::qWaitFor([&] { return player.result().kind == Result::None; }));
    }

    void lessonWaitsWhereItShould_data()
    {
        QTest::addColumn<QString>("reason");
        for (const char *reason :
             {"none", "no animation", "news", "passed", "covered", "key", "screen reader"})
            QTest::newRow(reason) << reason;
    }

    void lessonWaitsWhereItShould()
    {
        QFETCH(QString, reason);
        const Player player;
        player.settings->isAnimated.set(reason != "no animation");
        player.startLesson("lesson_side");
        if (reason == "news")
            player.trigger("actionHint"); // so the task will come back
        if (reason == "passed") {
            player.answer(true);
            player.click("goOnButton");
        }
        if (reason == "screen reader") { // which presses the button through its action
            const Cell move = hintFor(player.boardView()->model()->board()).move;
            QAccessible::queryAccessibleInterface(player.cell(move))
                ->actionInterface()
                ->doAction(QAccessibleActionInterface::pressAction());
            QTRY_COMPARE(player.label("resultLabel"), "Good move!");
        } else {
            player.answer(true, reason != "key");
        }
        if (reason == "covered") {
            player.trigger("actionPastGames");
            player.press(Qt::Key_Escape);
        }
        QCOMPARE(isGoingOn(player), reason == "none");
    }

    // A text counts each time that it appears or changes.
    void flawlessWayToTheMedalIsShortAndUsesNoUntaughtWord_data() { Player::addDevices(); }
    void flawlessWayToTheMedalIsShortAndUsesNoUntaughtWord()
    {
        QFETCH(bool, byMouse);
        Player player;
        Random random(byMouse);
        QMap<QString, QString> before;
        QString read;
        std::optional<QRect> goOnPlace;
        int clicks = 0;
        int unasked = 0;
        for (;; ++clicks) {
            const QMap<QString, QString> now = textsShown(player);
            for (const auto &[name, text] : now.asKeyValueRange())
                read += text == before.value(name) ? "" : text + ' ';
            before = now;
            if (player.canPress("goOnButton")) {
                const auto *button = player.find<QWidget>("goOnButton");
                const QRect place(button->mapTo(player.window.get(), QPoint()), button->size());
                QVERIFY(place.contains(goOnPlace.value_or(place).center())
                        || goOnPlace->contains(place));
                goOnPlace = place;
            }
            if (player.isVisible("medalLabel") || clicks > 120)
                break;
            unasked += isGoingOn(player); // then that click only saves this test the wait
            if (clicks == 0)
                if (byMouse)
                    player.click("practiceButton");
                else
                    player.pressShortcutOf("actionPractice");
            else
                act(player, "ladder", random, byMouse);
        }
        static const QRegularExpression space("\\s+");
        const qsizetype words = read.split(space, Qt::SkipEmptyParts).size();
        qInfo("%d clicks, %d words", clicks - unasked, static_cast<int>(words));
        QVERIFY(words < 500);
        QVERIFY(byMouse ? clicks - unasked <= 57 : unasked == 0);
        read.remove("Make a fork").remove("Stop a fork"); // the names of later lessons
        for (const char *untaught : {"fork", "threat", "rung", "ladder", "force"})
            QVERIFY2(!read.contains(untaught, Qt::CaseInsensitive), untaught);

        QCOMPARE(player.label("medalLabel"), "Play like that, and you will never lose.");
        QCOMPARE(player.match->score(), Score());
        player.reopen();
        player.trigger("actionPractice");
        QCOMPARE(map(player), "Passed Passed Passed Passed Passed Passed");
    }

    void courseLeadsToTheMedalInEveryLanguage_data() { Player::addLanguages(); }
    void courseLeadsToTheMedalInEveryLanguage()
    {
        QFETCH(QString, language);
        Player player(language);
        player.click("practiceButton");
        QVERIFY(movesToMedal(player, "ladder", 55, true) <= 55);
        static const QRegularExpression unfilled("[%{|]");
        QVERIFY(!player.heard().join(' ').contains(unfilled));
        QCOMPARE(player.label("medalLabel").startsWith("Play like"), language == "en");
    }

    void medalGoesOnlyToThoseWhoCannotBeBeaten_data()
    {
        QTest::addColumn<QString>("learner");
        QTest::addColumn<int>("most");
        QTest::addColumn<bool>("passes");
        QTest::newRow("the ladder") << "ladder" << 40 << true;
        QTest::newRow("random safe moves") << "safe" << 200 << true;
        QTest::newRow("random clicks") << "random" << 200 << false;
        QTest::newRow("wins, blocks and guesses") << "guesser" << 200 << false;
        QTest::newRow("perfect but for blocks") << "blind" << 200 << false;
    }

    void medalGoesOnlyToThoseWhoCannotBeBeaten()
    {
        QFETCH(QString, learner);
        QFETCH(int, most);
        QFETCH(bool, passes);
        const Player player;
        player.trigger("actionFinalTest");
        QCOMPARE(movesToMedal(player, learner, most) <= most, passes);
        QCOMPARE(player.isVisible("medalLabel"), passes);
    }

    void slipIsShownWithItsRungAndThatSideBeginsAgain()
    {
        Player player;
        player.trigger("actionFinalTest");
        Random random(1);
        while (player.status() != "Your turn (O)")
            act(player, "ladder", random, false);
        QCOMPARE(player.label("taskLabel"), "Traps left: 21");
        const Board board = player.boardView()->model()->board();
        player.reopen();
        player.trigger("actionFinalTest");
        QCOMPARE(player.board(), textOf(board));

        player.answer(false);
        QCOMPARE(player.status(), "Not quite: your games as O begin again");
        QCOMPARE(player.coach(), board.at(5) ? "Almost! Go here.\nTake a corner!"
                                             : "Almost! Go here.\nTake the centre!");
        QCOMPARE(player.label("noticeLabel"), "Your games as O begin again.");
        QVERIFY(player.heard().constLast().contains(player.coachInFull()));
        const Cell right = ticked(player).front();
        QVERIFY(contains(Learners::ladder(board),
                         player.boardView()->options().overlay.goodCell.value()));
        player.click("wrongButton");
        player.click("wrongButton");
        QVERIFY(player.coach().startsWith("Rule "));
        player.click("wrongButton");
        QVERIFY(player.label("taskLabel").startsWith("Step 1 of"));
        player.play(right, true);
        QCOMPARE(player.board(), textOf(board.after(right)));
        player.click("goOnButton");
        QTRY_COMPARE(player.status(), "Your turn (O)");
    }

    void finalTestHasNoHelp()
    {
        Player player;
        player.trigger("actionOutlook");
        QGuiApplication::clipboard()->setText("5");
        player.trigger("actionFinalTest");
        player.type("5");
        player.awaitComputer();
        const QString board = player.board();
        for (const char *help :
             {"actionHint", "actionUndo", "actionExplore", "actionCopy", "actionPaste"}) {
            player.pressShortcutOf(help);
            QCOMPARE(player.message(), "There is no help in the final test.");
            QCOMPARE(player.board(), board);
        }
        QCOMPARE(QGuiApplication::clipboard()->text(), "5");
    }

    void helpOutsideTheTestLeavesItsGameAlone()
    {
        Player player;
        player.trigger("actionOutlook");
        player.trigger("actionFinalTest");
        player.type("5");
        player.awaitComputer();
        const QString board = player.board();
        player.trigger("actionBack");
        player.type("5");
        for (const char *step : {"actionHint", "actionCopy", "actionExplore", "actionFinalTest"})
            player.trigger(step);
        QCOMPARE(player.board(), board);
    }

    void helpInALessonIsNotForgottenByLeaving()
    {
        Player player;
        for (const char *help : {"actionHint", "actionExplore", "actionCopy", "actionPaste"}) {
            QGuiApplication::clipboard()->setText("5");
            player.startLesson("lesson_block");
            player.trigger(help);
            player.reopen();
            player.startLesson("lesson_block");
            player.answer(true);
            QCOMPARE(player.coach(), "You can try this one again later.");
            player.press(Qt::Key_Return);
            QCOMPARE(player.status(), "Block: 3 to go");
        }
    }

    void missedWinIsToldBeforeAllElse()
    {
        const Player player;
        player.startLesson("lesson_win");
        for (const char *move : {"5", "9"}) {
            player.boardView()->model()->resumeAt({boardOf("XX./.../OO.")}, Mark::O);
            player.type(move);
            QCOMPARE(player.coach(), "Almost! The win was here.\nYou had two in this line.");
            QVERIFY(player.coachInFull().startsWith(
                QString("You played %1, but had two in one line; win at 3.\nRule 1: ").arg(move)));
            player.click("goOnButton");
        }
    }

    void exceptionIsShownByLettingTheCornerLose()
    {
        const Player player;
        player.trigger("actionPractice");
        player.click("lesson_side");
        player.clickCells("3"); // a click on the picture goes on too
        const BoardOverlay &overlay = player.boardView()->options().overlay;
        QVERIFY(overlay.previews.contains(3) && overlay.previews.contains(7)
                && overlay.lines.size() == 2);
        player.click("goOnButton");
        QVERIFY(player.coach().contains("Take a side!") && overlay.previews.size() == 4);
    }

    void progressAndMedalBelongToTheNameOnTheLeft()
    {
        Player player;
        player.trigger("actionFinalTest");
        movesToMedal(player, "ladder", 40);
        player.trigger("actionPractice");
        for (const auto &[name, note] :
             {std::pair("Mina", "Passed"), {"Junho", "New"}, {"Mina", "Passed"}}) {
            player.click("learnerButton");
            player.enterName(name);
            QCOMPARE(player.label("titleLabel"), QString(name) + "'s lessons");
            QCOMPARE(map(player).section(' ', -1), note);
        }
        player.click("learnerButton");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.label("titleLabel"), "Mina's lessons");

        player.reopen();
        player.trigger("actionFinalTest");
        player.pressShortcutOf("actionCopy");
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("Mina can't be beaten!\nPlay like"));
        QVERIFY(
            QGuiApplication::clipboard()->text().contains("take any empty corner.\nTic-Tac-Toe"));
        const QImage card = QGuiApplication::clipboard()->image();
        QCOMPARE(card.pixelColor(0, 0), Qt::white);
        if (const QString folder = qEnvironmentVariable("SCREENSHOTS"); !folder.isEmpty())
            card.save(folder + "/card.png");
        player.trigger("actionTakeTestAgain");
        QCOMPARE(meter(player).done, 0);
        player.type("5");
        player.reopen();
        player.trigger("actionFinalTest");
        QVERIFY(player.isVisible("medalLabel")); // an earned medal stays
        player.trigger("actionTakeTestAgain");
        QCOMPARE(player.cell(5)->text(), "X");
    }

    void oldMedalStaysAndInvitesToTheProof()
    {
        Player player;
        player.quit();
        writeFile(
            player.path("save.json"),
            R"({"version": 3, "names": {"first": "Jo"}, "course": {"place": "final", "lessons": {
            "win": {"passed": true}, "block": {"passed": true}, "fork": {"passed": true}, "opening": {"passed": true}, "final": {"passed": true}}}})");
        player.reopen();
        player.trigger("actionPractice");
        QCOMPARE(map(player), "Passed Passed New New New New");
        QCOMPARE(player.coach(), "Next: Final test");
        QCOMPARE(map(player, true), "Passed New New Passed Passed 0 to redo");
        player.click("goOnButton");
        QCOMPARE(player.label("taskLabel"), "Traps left: 45");
        QVERIFY(!player.isVisible("medalLabel"));
    }

    void startingAgainAsksFirst()
    {
        Player player;
        player.startLesson("lesson_corner");
        player.answer(false);
        player.click("backButton");
        for (const auto &[answer, expected] :
             {std::pair(QMessageBox::Cancel, "New New New New Begun New"),
              {QMessageBox::Yes, "New New New New New New"}}) {
            player.trigger("actionStartOver");
            player.window->findChild<QMessageBox *>()->button(answer)->click();
            player.activate();
            QCOMPARE(map(player), expected);
        }
    }

    void medallistWhoStartsAgainBeginsAtTheFirstRule()
    {
        Player player;
        giveProgress(*player.model, progressOfAMedallist(), {Lesson::FinalTest});
        player.trigger("actionPractice");
        QCOMPARE(player.coach(), "Next: Make a fork");
        player.trigger("actionStartOver");
        player.answerQuestion(true);
        player.click("goOnButton");
        QCOMPARE(player.status(), "Win");
    }

    void practiceIsPlayedOutAndLeadsOn()
    {
        Player player;
        player.startLesson("lesson_fork");
        for (int task = 0; task < 5; ++task) {
            player.answer(true);
            player.awaitComputer();
            QCOMPARE(player.coach(), "Two ways to win!\nNow win!");
            QCOMPARE(player.boardView()->options().overlay.lines.size(), 2U);
            player.answer(true);
            player.click("goOnButton");
        }
        QCOMPARE(player.status(), "Stop a fork");
    }

    void mapCountsOwnMistakes()
    {
        Player player;
        player.match->choose(Opponent::Easy, PlayAs::O);
        player.match->game().resume({1, 5, 2}, Mark::X);
        player.type("9");
        player.match->game().resume({1, 5, 2, 9, 4, 6}, Mark::X); // and the computer wins
        player.awaitComputer();
        player.trigger("actionPractice");
        QCOMPARE(player.find<QWidget>("lesson_mistakes")->accessibleName(),
                 "My mistakes: 1 to redo");
    }

    void keysOnTheMapPlayNoMove()
    {
        Player player;
        player.trigger("actionPractice");
        player.type("5");
        QCOMPARE(player.focus(), "goOnButton");
        QCOMPARE(player.match->game().moves(), Cells());
    }

    void liveComputerWaitsDuringALesson()
    {
        Player player;
        player.match->choose(Opponent::Perfect, PlayAs::X);
        player.match->game().play(1);
        player.trigger("actionPractice");
        QTest::qWait(20);
        QCOMPARE(player.match->game().moves(), Cells{1});
        player.press(Qt::Key_Escape);
        QTRY_COMPARE(player.board(), "X../.O./...");
    }

    void roundSurvivesItsOwnShortcut()
    {
        Player player;
        player.startLesson("lesson_win");
        player.answer(true);
        player.click("goOnButton");
        const QString task = player.board();
        player.pressShortcutOf("actionPractice");
        player.press(Qt::Key_Return);
        QCOMPARE(player.board(), task);
        QCOMPARE(player.status(), "Win: 2 to go");
    }

    void refusalLeavesTheQuestionVisible()
    {
        Player player;
        player.startLesson("lesson_win");
        const QString question = player.coach();
        player.type("0");
        QCOMPARE(player.message(), question + "\nThere is no cell 0. Type a number from 1 to 9.");
    }
};

ADD_SUITE(TestCourseScreen)
#include "tst_coursescreen.moc"
