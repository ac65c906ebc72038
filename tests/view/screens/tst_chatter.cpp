#include "support/learners.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/screens/play/reaction.h"
#include "view/text/chatter.h"
#include "view/widgets/speakerview.h"

class TestChatter : public QObject
{
    Q_OBJECT

    static Avatar speaker(const Player &player)
    {
        return player.window->findChild<SpeakerView *>()->speaker();
    }

    // The person is X, and makes one move after these.
    static void playOn(const Player &player, const Cells &moves, const QString &move)
    {
        player.match->game().resume(moves, Mark::O);
        player.type(move);
        player.awaitComputer();
    }

private slots:
    void chickOffersAFirstGame_data() { Player::addDevices(); }
    void chickOffersAFirstGame()
    {
        QFETCH(bool, byMouse);
        const Player player;
        QCOMPARE(player.status(), "Player X's turn");
        QCOMPARE(speaker(player).level, Opponent::Beginner);
        player.use(byMouse ? "promptLabel" : "offerButton", byMouse);
        QCOMPARE(player.match->opponent(), Opponent::Beginner);
        QCOMPARE(player.prompt(), "Hi, I'm Chick!\nGet three in a line to win my star.");
        QVERIFY(!player.isVisible("offerButton"));
    }

    void twoPeopleSeeWhoseTurnItIs()
    {
        const Player player;
        player.setNames({"Mina", "Leo"});
        player.type("142");
        QCOMPARE(player.prompt(), "Leo's turn");
        player.click("promptLabel");
        QCOMPARE(player.match->opponent(), Opponent::Human);
        player.type("53");
        player.click("playAgainButton");
        QCOMPARE(player.prompt(), "Mina's turn"); // Chick offers only until a game is finished
    }

    void opponentReactsButAScreenReaderHearsOnlyTheGame()
    {
        Player player;
        player.click("opponentButton_medium");
        playOn(player, {1, 4, 9, 5}, "6");
        QCOMPARE(player.prompt(), "Hey, you blocked me!");
        playOn(player, {5, 9, 1, 2}, "7");
        QCOMPARE(player.prompt(), "Oh no! You tricked me!");
        QCOMPARE(speaker(player).mood, Mood::Beaten);
        player.click("hintButton");
        QVERIFY(speaker(player).isCoach && player.prompt().isEmpty());

        playOn(player, {2, 1, 4, 3, 6, 5}, "8");
        QCOMPARE(player.status(), "Fox wins!");
        const QString remark = player.prompt();
        QVERIFY(Chatter::of(Opponent::Medium).afterWinning.contains(remark));
        const QString heard = player.heard().join(' ');
        QVERIFY(heard.contains("Fox wins!") && !heard.contains(remark));
        QVERIFY(!heard.contains("blocked me") && !heard.contains("tricked")
                && !heard.contains("I'm Fox"));
    }

    void talkingCanBeTurnedOffAndChangesNoMove()
    {
        QStringList boards;
        for (const bool isTalking : {true, false}) {
            const Player player;
            if (!isTalking)
                player.trigger("actionTalking");
            player.click("opponentButton_medium");
            QCOMPARE(player.prompt() == "Your turn", !isTalking);
            QString seen;
            for (int game = 0; game < 3; ++game) {
                for (; !player.match->game().board().isOver(); player.awaitComputer()) {
                    QVERIFY(isTalking || player.prompt() == "Your turn");
                    player.play(Learners::ladder(player.match->game().board()).front(), true);
                }
                seen += player.board();
                player.press(Qt::Key_F2);
            }
            boards << seen;
        }
        QCOMPARE(boards[0], boards[1]);
    }

    void everyReactionIsTrueAndMostMovesGetNone()
    {
        const Chatter chatter = Chatter::of(Opponent::Medium);
        Random random(1);
        int moves = 0;
        int reactions = 0;
        for (int round = 0; round < 500; ++round) {
            GameModel game;
            game.resume({}, Mark::O);
            while (!game.board().isOver()) {
                const Board before = game.board();
                const Cell move = moveOf(learnerNamed("guesser"), before, random);
                game.play(move);
                if (game.board().isOver())
                    break;
                const QString said =
                    reactionToMove(game, Opponent::Medium).value_or(Reaction{}).text.joined();
                const bool isFork = Learners::completing(game.board(), Mark::X).size() > 1
                                    && Learners::completing(game.board(), Mark::O).empty();
                const bool isBlock = contains(Learners::completing(before, Mark::O), move);
                QCOMPARE(said == chatter.whenForked, isFork);
                QCOMPARE(said == chatter.whenBlocked, isBlock && !isFork);
                ++moves;
                reactions += !said.isEmpty();
                game.playForComputer(chooseMove(Opponent::Medium, game.board(), random));
            }
        }
        QVERIFY(reactions > 0 && reactions < moves / 2);
    }

    void eachOpponentHasItsOwnLines()
    {
        QStringList lines;
        for (const Opponent level : allLevels) {
            const Chatter chatter = Chatter::of(level);
            QVERIFY(chatter.greeting.line.contains("star"));
            lines << chatter.greeting.joined() << chatter.whenBlocked << chatter.whenGivingStar
                  << chatter.afterWinning << chatter.afterLosing << chatter.afterDrawing;
        }
        QCOMPARE(lines.removeDuplicates(), 0);
    }
};

ADD_SUITE(TestChatter)
#include "tst_chatter.moc"
