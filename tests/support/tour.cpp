#include "support/tour.h"

#include "support/learners.h"

#include <QClipboard>
#include <QGuiApplication>

Tour::Tour(const Player &player, Look look)
    : m_player(player)
    , m_look(std::move(look))
{
}

void Tour::visitEveryScreen() const
{
    playAndReview();
    takeLessons();
    takeTheFinalTest();
    playTheComputer();
    playWithLongNames();
    visitTheLists();
    explore();
    seeHowItWorks();
}

void Tour::click(std::initializer_list<const char *> buttons) const
{
    for (const char *button : buttons) {
        m_player.click(button);
        m_look(button);
    }
}

void Tour::paste(const char *text, const char *step) const
{
    QGuiApplication::clipboard()->setText(text);
    m_player.trigger("actionPaste");
    m_look(step);
}

void Tour::playAndReview() const
{
    m_look("start");
    m_player.type("159");
    click({"hintButton", "hintButton"});
    m_player.press(Qt::Key_F2);
    m_look("restart");
    m_player.type("124365897");
    m_look("win");
    click({"reviewButton", "move9", "move2", "wrongButton", "wrongButton", "wrongButton", "move4",
           "retryButton", "hintButton", "earlierButton", "backButton", "backButton",
           "playAgainButton"});
}

void Tour::takeLessons() const
{
    click({"practiceButton", "lesson_corner", "goOnButton", "goOnButton", "hintButton"});
    m_player.type("0");
    m_look("refusal");
    m_player.answer(false);
    m_look("wrong");
    m_player.click("backButton");
    click({"lesson_side", "goOnButton", "goOnButton", "goOnButton", "goOnButton"});
    m_player.answer(true);
    m_look("right");
    m_player.click("goOnButton");
    m_player.answer(true);
    m_look("passed");

    CourseProgress progress = m_player.model->course.progress();
    progress.mistakes.insert(*tasksOf(Lesson::Opening).begin());
    giveProgress(*m_player.model, progress, {Lesson::Traps});
    click({"backButton", "lesson_fork", "goOnButton", "goOnButton", "backButton", "lesson_three",
           "backButton", "lesson_stop", "goOnButton", "goOnButton"});
    m_player.answer(false);
    m_look("refuted");
}

void Tour::takeTheFinalTest() const
{
    m_player.trigger("actionFinalTest");
    m_look("test");
    m_player.model->course.saveFinalTest({{}, {}, Mark::O, {1, 5, 9}}, false, {});
    m_player.trigger("actionFinalTest");
    m_player.type("3");
    m_look("slip");
    m_player.setNames({"황보아름다운우리나라대한민국만세"});
    giveProgress(*m_player.model, progressOfAMedallist(),
                 {Lesson::Win, Lesson::Block, Lesson::FinalTest});
    m_player.trigger("actionFinalTest");
    m_look("medal");
    click({"rule4"});
    m_player.trigger("actionPractice");
    m_look("named");
    click({"learnerButton"});
    m_player.press(Qt::Key_Escape);
    m_player.trigger("actionBack");
}

void Tour::playTheComputer() const
{
    const auto finish = [this](const Cells &moves, const char *lastMove) {
        m_player.press(Qt::Key_F2);
        m_player.match->game().resume(moves, Mark::O);
        m_player.type(lastMove);
        m_player.awaitComputer();
    };
    m_player.setNames({"Mina"});
    giveScore(*m_player.model, Opponent::Beginner, {.wins = 4});
    giveScore(*m_player.model, Opponent::Easy, {.wins = 1});
    click({"opponentButton_medium"});
    m_player.match->game().resume({1, 4, 9, 5}, Mark::O);
    m_player.type("6");
    m_player.awaitComputer();
    m_look("blocked");
    click({"hintButton"});
    finish({1, 2, 5, 3}, "9");
    m_look("star");
    click({"levelButton"});
    for (const char *step : {"loss", "loss", "offer"}) {
        finish({2, 1, 4, 3, 6, 5}, "8");
        m_look(step);
    }
    giveScore(*m_player.model, Opponent::Hard, {.wins = 1});
    click({"opponentButton_perfect"});
    finish({1, 2, 3, 5, 4, 6, 8, 7}, "9");
    m_look("stars");
    m_player.setNames({});
}

void Tour::playWithLongNames() const
{
    m_player.match->choose(Opponent::Human, PlayAs::X);
    m_player.match->setSwapsMarks(true);
    m_player.setNames({"Wolfgang Amadeus", "황보아름다운우리나라대한민국만세"});
    m_player.type("253648791");
    m_look("names");
    m_player.trigger("actionSpeakBoard");
    m_look("words");
    click({"playAgainButton", "xBadge"});
    m_player.press(Qt::Key_Escape);
    m_player.type("123546879");
    m_look("draw");
    m_player.setNames({"Johannes Chrysostomus Wolfgangus Theophilus Mozart", "Jo"});
    m_player.press(Qt::Key_F2);
    m_look("longest");
    m_player.type("14253");
    m_look("longestWins");
}

void Tour::visitTheLists() const
{
    m_player.trigger("actionPlayers");
    m_look("players");
    click({"addButton"});
    m_player.press(Qt::Key_Escape);
    paste("No.\tSurname\tFirst "
          "name\tClass\n1\tOkafor\tAmara\t4B\n2\tJo\t\t4B\n3\tRuiz\tAna\t4B\n4\tRuiz\tAna\t4B",
          "preview");
    click({"confirmAddButton"});
    m_player.type("an");
    m_look("search");
    m_player.press(Qt::Key_Escape);
    click({"editButton"});
    m_player.click("startOverButton");
    m_player.answerQuestion(true);
    m_look("startedOver");
    click({"renameButton"});
    m_player.press(Qt::Key_Escape);
    m_player.trigger("actionPastGames");
    m_look("past");
    click({"deleteButton", "reviewButton"});
}

void Tour::explore() const
{
    m_player.trigger("actionExplore");
    m_look("explore");
    click({"setUpButton"});
    m_player.type("59");
    m_look("impossible");
    paste("1. 5 2. 3", "paste");
    paste("X../.O./...", "either");
    click({"oToMoveButton"});
}

void Tour::seeHowItWorks() const
{
    m_player.trigger("actionHowItWorks");
    m_look("copied");
    paste("X../.O./...", "own");
    paste("XXX/.../...", "faulty");
    click({"clearButton"});
    m_player.type("155");
    m_look("taken");
    click({"exampleButton", "stepButton", "stepButton", "stepButton"});
    if (m_player.isVisible("codeButton"))
        click({"codeButton"});
    click({"copyButton"});
}
