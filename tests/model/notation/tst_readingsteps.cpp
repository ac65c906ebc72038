#include "model/notation/arrays.h"
#include "model/notation/cells.h"
#include "model/notation/movelist.h"
#include "model/notation/rows.h"
#include "model/notation/spaces.h"
#include "model/notation/symbols.h"
#include "model/notation/wrapping.h"
#include "support/suite.h"

// Each step of reading a pasted text, with a table of what goes in and what comes out.
class TestReadingSteps : public QObject
{
    Q_OBJECT

    using Examples = QList<std::pair<QString, QString>>;

    static void check(const std::function<QString(const QString &)> &step, const Examples &examples)
    {
        for (const auto &[text, result] : examples)
            QCOMPARE(text + " gives " + step(text), text + " gives " + result);
    }

private slots:
    void symbols()
    {
        check(inPlainSymbols, {{"x │ ⬜️ │ ⭕️", "X | . | O"},
                               {"┌─┬═╗", "+-+-+"},
                               {"ｘ\u3000ㅇ\u3000．", "X O ."},
                               {"\x1b[1;31mX\x1b[0m\r\nNone", "X\n."},
                               {"```X\u200b```", "X"}});
    }

    void quoting()
    {
        check(withoutQuoting, {{"> > X O .", "X O ."},
                               {"  //   | X |", "  | X |"},
                               {"/*\n * X O .\n */", "\nX O .\n"},
                               {"* X O", "* X O"}});
    }

    void moveLists()
    {
        check(moveListIn, {{"MOVES: 5 1 9", " 5 1 9"},
                           {"X5 O1 X9", "519"},
                           {"X5 X1", ""},
                           {"YOU: 5", ""},
                           {"5 1 AND 9", ""},
                           {"... .5. ...", ""}});
    }

    void arrays()
    {
        const auto step = [](const QString &text) { return withArraysPacked(text).simplified(); };
        check(step, {{"B = [['X', '', ''], ['', 'O', ''], ['', '', '']];", "B = [ X../.O./... ];"},
                     {"[X, , O, // TOP\n , X, ,\n , , O,]", "X.O.X...O"},
                     {"['XO ', ' X ', '  O']", "XO..X...O"},
                     {"[['X' ' ' ' ']\n [' ' 'O' ' ']\n [' ' ' ' ' ']]", "[ X../.O./... ]"},
                     {"FREE: [1, 2, 3]", "FREE: [1, 2, 3]"},
                     {"PLAY(BOARD, X, O)", "PLAY(BOARD, X, O)"}});
    }

    void spaces()
    {
        const auto step = [](const QString &text) {
            return withDotsForSpaces(text.split('/')).join('/');
        };
        check(step, {{"XO / X /  O", "XO./.X./..O"},
                     {"X O  /  X  /     ", "XO./.X./..."},
                     {"X\t\t/\tO\t/\t\t", "X../.O./..."},
                     {"XO/ X/  O", "XO/ X/  O"},                   // ragged
                     {"  X/  O/  X", "  X/  O/  X"},               // perhaps trimmed
                     {"  X  /     /  O  ", "  X  /     /  O  "}}); // perhaps indented
    }

    void drawings()
    {
        const auto step = [](const QString &text) {
            QStringList found;
            for (const Drawing &drawing : drawingsIn(text.split('\n')))
                found << drawing.join('\n');
            return found.join(" and ");
        };
        check(step, {{"HELLO\nX..\n...\n...\nYOUR MOVE:\n5", "X..\n...\n..."},
                     {"123\n456\n789\n\nX..\n...\n...", "123\n456\n789 and X..\n...\n..."},
                     {"X..\n\n...\n\n...", "X..\n...\n..."},
                     {"BEST: X...O.... (DRAW)", "X...O...."},
                     {"X..\n.O.\n...\nX", "X..\n.O.\n..."},
                     {"ROW 1: X O .", "ROW 1: X O ."},
                     {"SCORE: X 1 - O 0", ""}});
    }

    void rows()
    {
        const auto step = [](const QString &text) { return rowsOf(text.split('\n')).join('\n'); };
        check(step,
              {{"X|O|.\n-+-+-\n.|.|.\n-+-+-\n.|.|X", "X|O|.\n.|.|.\n.|.|X"},
               {"X|-|-\n-|-|-\n-|-|-\n-|-|-\n-|-|O", "X|-|-\n-|-|-\n-|-|O"},
               {" 012\n0X..\n1.O.\n2...", "X..\n.O.\n..."},
               {"| | | |\n|---|---|---|\n|X| | |\n| | | |\n| | |O|", "|X| | |\n| | | |\n| | |O|"},
               {"X..\n...\n...\n..O", "X..\n...\n...\n..O"}});
    }

    void wrappings()
    {
        check([](const QString &text) { return withoutQuotationMarks({text}).join('\n'); },
              {{"  'X | O |  ',", "X | O |  "}, {"'X', 'O', ' ',", "'X', 'O', ' ',"}});
        check([](const QString &text) { return withoutOuterFrame(text.split('\n')).join('\n'); },
              {{"| X|O|. |\n| -+-+- |", " X|O|. \n -+-+- "},
               {"|X|O|.|\n|-+-+-|", "|X|O|.|\n|-+-+-|"}});
    }

    void cells()
    {
        const auto step = [](const QString &text) { return cellsOfRows(text.split('\n')); };
        check(step, {{"X O .\n. X .\n. . O", "XO..X...O"},
                     {"X | O |\n| X |\n|   | O", "XO..X...O"},
                     {"|X|O| |\n| |X| |\n| | |O|", "XO..X...O"},
                     {"_X_|_O_|___\n___|_X_|___\n   |   | O ", "XO..X...O"},
                     {"| X O   |\n|   X   |\n|     O |", "XO..X...O"},
                     {"| X |\n| O |\n| X |", ""},
                     {"X O\n. X .\n. . O", ""}});
        check(cellsOfOneLine, {{"XO./.X./..O", "XO..X...O"},
                               {"XO  /  X  /   O", "XO..X...O"},
                               {"X,O,,,X,,,,O", "XO..X...O"},
                               {"XO  X   O", ""}});
    }
};

ADD_SUITE(TestReadingSteps)
#include "tst_readingsteps.moc"
