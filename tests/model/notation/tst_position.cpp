#include "model/notation/notation.h"
#include "support/boards.h"
#include "support/suite.h"

class TestPosition : public QObject
{
    Q_OBJECT

    static bool hasLine(const QString &text, QChar mark)
    {
        return std::any_of(allLines.begin(), allLines.end(), [&](const Line &line) {
            return text[line[0] - 1] == mark && text[line[1] - 1] == mark
                   && text[line[2] - 1] == mark;
        });
    }

    static bool isTrueOf(const QString &text, const Impossibility &why)
    {
        const auto xs = text.count('X');
        const auto os = text.count('O');
        switch (why.kind) {
        case Impossibility::TooManyMarks:
            return why.surplus > 0 && why.surplus == (why.mark == Mark::X ? xs - os - 1 : os - xs);
        case Impossibility::BothHaveALine:
            return hasLine(text, 'X') && hasLine(text, 'O');
        case Impossibility::PlayedOnAfterWin: // the other player has moved since
            return why.mark == Mark::X ? hasLine(text, 'X') && os == xs
                                       : hasLine(text, 'O') && xs == os + 1;
        }
        return false;
    }

private slots:
    void everyBoardIsAcceptedOrRefusedForATrueReason()
    {
        std::set<std::string> reachable;
        for (const auto &[board, moves] : everyPosition())
            reachable.insert(board.toText());
        int accepted = 0;
        for (int code = 0; code < 19'683; ++code) {
            QString text;
            for (int rest = code; text.size() < 9; rest /= 3)
                text += ".XO"[rest % 3];
            Board board;
            for (const Cell cell : allCells) {
                if (text[cell - 1] != '.')
                    board = board.with(cell, text[cell - 1] == 'X' ? Mark::X : Mark::O);
            }
            const std::optional<Impossibility> why = whyImpossible(board);
            accepted += !why;
            QVERIFY2(why ? isTrueOf(text, *why) : reachable.contains(board.toText()),
                     qPrintable(text));

            // The reader takes just these, and those in which O went first.
            const QString swapped =
                QString(text).replace('X', '#').replace('O', 'X').replace('#', 'O');
            const bool isOsGame =
                reachable.contains(QString(swapped).insert(6, '/').insert(3, '/').toStdString());
            const std::optional<Position> read = Notation::read(text, Numbering::Reading).position;
            QCOMPARE(read ? textOf(read->board()).remove('/') : "", !why || isOsGame ? text : "");
            if (read)
                QCOMPARE(read->start.starter(), why ? Mark::O : Mark::X);
        }
        QCOMPARE(accepted, 5'478);
    }
};

ADD_SUITE(TestPosition)
#include "tst_position.moc"
