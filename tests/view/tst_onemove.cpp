#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/statusbar.h"
#include "view/widgets/playercard.h"

#include <QSignalSpy>

// The steps of docs/how-it-works.md, as they happen in the real window.
class TestOneMove : public QObject
{
    Q_OBJECT

    // What can be seen at this moment.
    static QString sight(const Player &player)
    {
        const bool isOLit = player.find<PlayerCard>("oBadge")->isHighlighted();
        return QStringList{player.board(), isOLit ? "O lit" : "X lit", player.status(),
                           QString("%1 stored").arg(currentMoves(player.storage->data()).size())}
            .join(", ");
    }

private slots:
    void eachSignalDoesItsOwnPart()
    {
        Player player;
        const GameModel &game = player.match->game();
        QStringList trace;
        const QObject listener; // whose end cuts these connections
        // Connected last, so each runs once the program's own listeners have had that signal.
        connect(&game, &GameModel::changed, &listener,
                [&] { trace << "changed: " + sight(player); });
        connect(&game, &GameModel::moved, &listener, [&] { trace << "moved: " + sight(player); });
        connect(&game, &GameModel::turnChanged, &listener,
                [&] { trace << "turnChanged: " + sight(player); });
        QSignalSpy sounds(&player.window->soundEffects(), &SoundEffects::soundRequested);

        player.clickCells("5");

        QCOMPARE(trace,
                 (QStringList{"changed: .../.X./..., O lit, Player X's turn, 0 stored",
                              "moved: .../.X./..., O lit, Player X's turn, 0 stored",
                              "turnChanged: .../.X./..., O lit, Player O's turn, 1 stored"}));
        QTRY_COMPARE(sounds.size(), 1);
        QVERIFY(player.heard().join(' ').endsWith("Player O's turn."));
        QTRY_VERIFY(QFile::exists(player.path("save.json")));
        QTRY_COMPARE(currentMoves(savedAt(player.path("save.json"))), Cells{5});
    }

    void theStatusBarHasOnlyTheModelsSignalsToGoBy()
    {
        const Player player;
        player.clickCells("1425");
        QCOMPARE(player.status(), "Player X's turn");
        QVERIFY(player.match->game().disconnect(player.window->findChild<StatusBar *>()));
        player.clickCells("3");
        QCOMPARE(player.board(), "XXX/OO./...");
        QCOMPARE(player.status(), "Player X's turn");
    }

    void theBoardHasOnlyTheModelsSignalsToGoBy()
    {
        const Player player;
        QVERIFY(player.match->game().disconnect(player.find<QWidget>("board")));
        player.clickCells("5");
        QCOMPARE(player.status(), "Player O's turn");
        QCOMPARE(player.board(), ".../.../...");
    }

    // Only GameModel::restart sends that signal.
    void theMenuRestartsTheModel()
    {
        const Player player;
        player.clickCells("51");
        const QSignalSpy restarts(&player.match->game(), &GameModel::restarted);
        player.trigger("actionRestart");
        QCOMPARE(restarts.size(), 1);
        QCOMPARE(player.board(), ".../.../...");
    }
};

ADD_SUITE(TestOneMove)
#include "tst_onemove.moc"
