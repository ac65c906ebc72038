#include "core/choosing.h"
#include "model/notation/notation.h"
#include "stress/amount.h"
#include "support/boards.h"
#include "support/suite.h"

#include <QRegularExpression>

class TestNotation : public QObject
{
    Q_OBJECT

    using Reading = std::optional<Position>;

    // Each # in the layout is a cell. An empty one that has no symbol shows its own digit.
    struct Form
    {
        QString layout;
        QString empty;
        QString x = "X";
        QString o = "O";
    };

    static const QList<Form> &forms()
    {
        const QString console = "# | # | #\n---------\n# | # | #\n---------\n# | # | #\n";
        const QString tall = "     |     |     \n  #  |  #  |  #  \n";
        static const QList<Form> all{
            {console, ""},
            {console, " "},
            {console, "", "x", "0"},
            {console, "-"},
            {"\r\n\r\n    # | # | # \r\n   ---+---+---\r\n    # | # | # \r\n   ---+---+---\r\n    "
             "# | # | # \r\n  \r\n",
             " "},
            {tall + "_____|_____|_____\n" + tall + "_____|_____|_____\n" + tall
                 + "     |     |     \n",
             " "},
            {"+---+---+---+\n| # | # | # |\n+---+---+---+\n| # | # | # |\n+---+---+---+\n| # | # | "
             "# |\n+---+---+---+",
             " "},
            {"#│#│#\n─┼─┼─\n#│#│#\n─┼─┼─\n#│#│#", "·"},
            {"###\n---\n###\n---\n###", "-"},
            {"#########", "."},
            {"#########", " "},
            {"#########", "-", "x", "o"},
            {"#########", ""},
            {"###/###/###", "."},
            {"  ###/###/###\n", " "},
            {"###|###|###", "_"},
            {"#,#,# / #,#,# / #,#,#", " "},
            {"### ### ###", "-"},
            {"#|#|#|#|#|#|#|#|#", "."},
            {"#,#,#,#,#,#,#,#,#", " "},
            {"#/#/#/#/#/#/#/#/#", "."},
            {"# # # / # # # / # # #", ""},
            {"###\n###\n###", " "},
            {"# # #\r\n# # #\r\n# # #\r\n", " "},
            {"\t###\n\t###\n\t###", "_", "x", "0"},
            {"#\t#\t#\n#\t#\t#\n#\t#\t#\n", " "},
            {"```\n# # #\n# # #\n# # #\n```", "-"},
            {"###\n###\n###", "⬜️", "❌", "⭕️"},
            {console, "from 0"},
            {console, " ", "\x1b[1;31mX\x1b[0m"},
            {"| # | # | # |\n|---|---|---|\n| # | # | # |\n| # | # | # |", " "},
            {"|   |   |   |\n|:-:|:-:|:-:|\n| # | # | # |\n| # | # | # |\n| # | # | # |", " "},
            {"|   | a | b | c |\n|---|---|---|---|\n| 1 | # | # | # |\n| 2 | # | # | # |\n| 3 | # "
             "| # | # |",
             " "},
            {"  0 1 2\n0 # # #\n1 # # #\n2 # # #", "-"},
            {"3  # | # | #\n  ---+---+---\n2  # | # | #\n  ---+---+---\n1  # | # | #\n   a   b   c",
             " "},
            {"    1   2   3\n  ┌───┬───┬───┐\nA │ # │ # │ # │\n  ├───┼───┼───┤\nB │ # │ # │ # │\n  "
             "├───┼───┼───┤\nC │ # │ # │ # │\n  └───┴───┴───┘",
             " "},
            {"╔═══╦═══╦═══╗\n║ # ║ # ║ # ║\n╠═══╬═══╬═══╣\n║ # ║ # ║ # ║\n╠═══╬═══╬═══╣\n║ # ║ # ║ "
             "# ║\n╚═══╩═══╩═══╝",
             " "},
            {"| # || # || # |\n| # || # || # |\n| # || # || # |", " "},
            {"_#_|_#_|_#_\n_#_|_#_|_#_\n_#_|_#_|_#_", "_"},
            {"---------\n| # # # |\n| # # # |\n| # # # |\n---------", " "},
            {"# # #\n\n# # #\n\n# # #", "*"},
            {"[#][#][#]\n[#][#][#]\n[#][#][#]", " "},
            {"[['#', '#', '#'], ['#', '#', '#'], ['#', '#', '#']]", " "},
            {"[#, #, #, #, #, #, #, #, #]", "None", "'X'", "'O'"},
            {"const cells = [#,#,#,#,#,#,#,#,#];", "from 0", "\"x\"", "\"o\""},
            {"[\n  [ #, #, # ],\n  [ #, #, # ],\n  [ #, #, # ]\n]", "null", "'X'", "'O'"},
            {"[\n  #,\n  #,\n  #,\n  #,\n  #,\n  #,\n  #,\n  #,\n  #\n]", "\"\"", "\"X\"", "\"O\""},
            {"char b[3][3] = {{'#','#','#'},\n                {'#','#','#'},\n                "
             "{'#','#','#'}};",
             " "},
            {"[['#' '#' '#']\n ['#' '#' '#']\n ['#' '#' '#']]", " "},
            {"array([['#', '#', '#'],\n       ['#', '#', '#'],\n       ['#', '#', '#']], "
             "dtype='<U1')",
             "-"},
        };
        return all;
    }

    static bool hasOnlySpacesForEmptyCells(const Form &form)
    {
        static const QRegularExpression divider("[|║│,'[]");
        return form.empty == " " && !form.layout.contains(divider);
    }

    static QString written(const Board &board, const Form &form)
    {
        QString text = form.layout;
        for (const Cell cell : allCells) {
            QString empty = form.empty.isEmpty() ? QString::number(cell) : form.empty;
            empty.replace("from 0", QString::number(cell - 1));
            const QString mark = board.at(cell) == Mark::X ? form.x : form.o;
            text.replace(text.indexOf('#'), 1, board.at(cell) ? mark : empty);
        }
        return text;
    }

    static Reading read(const QString &text, Numbering numbering = Numbering::Reading)
    {
        return Notation::read(text, numbering).position;
    }

    static const auto &anyOf(const auto &list, Random &random)
    {
        return list.at(randomBelow(list.size(), random));
    }

    static QString remarkOn(const QString &text)
    {
        const LazyText remark = Notation::read(text, Numbering::Reading).remark;
        return remark ? remark() : QString();
    }

    // As a terminal, a forum or a source file might show it, perhaps after other boards.
    static QString surrounded(const QString &drawing, const QStringList &earlier, Random &random)
    {
        static const QStringList words{"*** Tic Tac Toe ***",
                                       "Player X's turn",
                                       "O to play. Pick 1-9:",
                                       "Enter your move (0-8): 4",
                                       "Your move:\n5",
                                       "Row and column?\n1 2",
                                       "X: 2  O: 1",
                                       "Move 3",
                                       "Computer is thinking...",
                                       "Free cells: [1, 2, 3]",
                                       "플레이어 O의 차례입니다",
                                       "## Round 2\n==========",
                                       "$ python game.py",
                                       "Score: X 1 - O 0",
                                       "X wins!"};
        static const QStringList gaps{"\n", "\n\n"};
        QString text;
        for (const QString &board : earlier + QStringList{drawing}) {
            text += randomBelow(4, random) == 0 ? "\n\n"
                                                : '\n' + anyOf(words, random) + anyOf(gaps, random);
            text += board;
        }
        if (randomBelow(2, random) == 0)
            text += anyOf(gaps, random) + anyOf(words, random);
        const QString prefix =
            anyOf(QStringList{"", "", "", "> ", "> > ", "# ", "  // ", "    "}, random);
        text.replace('\n', '\n' + prefix);
        return randomBelow(4, random) == 0 ? "```text" + text + "\n```" : text;
    }

    static QString rewrapped(const QString &text, qsizetype width)
    {
        QStringList lines{""};
        const QStringList words = text.simplified().split(' ');
        for (const QString &word : words) {
            if (lines.last().size() + word.size() > width)
                lines << "";
            lines.last() += word + ' ';
        }
        return lines.join('\n');
    }

    // One of the things that editors, chat programs, web pages and mail do to a text.
    static QString mangled(QString text, Random &random)
    {
        const auto eachLine = [&text](const char *pattern, const QString &with) {
            return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                                with);
        };
        const QString indent = anyOf(QStringList{" ", "  ", "   ", "    ", "\t"}, random);
        switch (randomBelow(10, random)) {
        case 0:
            return eachLine("[ \t]+(?=\r?$)", "");
        case 1:
            return eachLine("^[ \t]+", "");
        case 2:
            return eachLine("^[ \t]+|[ \t]+(?=\r?$)", "");
        case 3:
            return text.trimmed();
        case 4:
            return eachLine("^", indent);
        case 5:
            return eachLine("\t", indent);
        case 6:
            return eachLine(" +", " ");
        case 7:
            return text.replace('\n', "\n\n");
        case 8:
            return eachLine("^\\s*\n", "");
        default:
            return rewrapped(text, 10 + static_cast<qsizetype>(randomBelow(70, random)));
        }
    }

    // A style that no list would name: any frame, with any separator between cells and between
    // rows.
    static Form mixedForm(Random &random)
    {
        static const QStringList frames{"%1", "%1", "|%1|", "| %1 |", "[%1]", "[ %1 ]", "|%1| "};
        static const QStringList separators{"", " ", "|", " | ", ",", ", ", "\t", "/", "]["};
        static const QStringList joins{"\n", "\r\n", "\n\n", "\n-----\n", "\n-|-|-\n", "/", " / "};
        const QString separator = anyOf(separators, random);
        const QString frame = separator == "][" ? "[%1]" : anyOf(frames, random);
        const QString row = frame.arg(QStringList(3, "#").join(separator));
        return {QStringList(3, row).join(anyOf(joins, random)),
                anyOf(QStringList{".", "-", "_", " ", ""}, random)};
    }

    // Two nested loops, with a rule printed at some point of the outer one.
    static Form printedByALoop(Random &random)
    {
        const QString separator = anyOf(QStringList{"", " ", "|", " | ", ", "}, random);
        const QString frame =
            anyOf(QStringList{"%1", "%1", "%1 ", " %1 ", "|%1|", "| %1 |"}, random);
        const auto rowOf = [&](const QStringList &cells) {
            return frame.arg(cells.join(separator));
        };
        const QString rule = anyOf(
            QStringList{"", "---", "- - -", "-|-|-", "___", "-----", "-+-+-", "======="}, random);
        const QString where =
            anyOf(QStringList{"between", "before", "after", "both", "around"}, random);
        const QString header = anyOf(QStringList{"", "", "123", "012", "ABC"}, random);

        QStringList lines;
        if (!header.isEmpty())
            lines << "  " + rowOf({header[0], header[1], header[2]});
        const bool hasLabels = !header.isEmpty() && randomBelow(2, random) == 0;
        for (int row = 0; row < 3; ++row) {
            const bool hasRuleAbove =
                row == 0 ? where == "before" || where == "both" || where == "around"
                         : where != "around";
            if (hasRuleAbove)
                lines << rule;
            lines << (hasLabels ? QString("%1 ").arg(row + 1) : "") + rowOf({"#", "#", "#"});
        }
        if (where == "after" || where == "both" || where == "around")
            lines << rule;
        lines.removeAll(QString());
        return {lines.join('\n'),
                anyOf(QStringList{".", ".", "-", "_", "*", " ", "", "from 0"}, random)};
    }

private slots:
    void trimmedIndentedOrRewrappedBoardIsReadRightlyOrRefused()
    {
        const auto positions = everyPosition();
        const int count = amount("STRESS_TEXTS", 20'000);
        int refused = 0;
        QStringList misread;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Board board = anyOf(positions, random).first;
            const Form form = seed % 2 == 0 ? anyOf(forms(), random) : mixedForm(random);
            QString text = mangled(written(board, form), random);
            if (randomBelow(3, random) == 0)
                text = mangled(text, random);
            const Reading reading = read(text);
            refused += !reading;
            if (reading && reading->board() != board)
                misread << textOf(board) + '\n' + text;
        }
        qInfo("%d texts, %d of them refused", count, refused);
        QVERIFY2(misread.isEmpty(), qPrintable(misread.value(0)));
        QVERIFY(refused < count / 4);
    }

    void boardInAnySurroundingsIsReadRightlyOrRefused()
    {
        const auto positions = everyPosition();
        const int count = std::max(amount("STRESS_TEXTS", 0), static_cast<int>(positions.size()));
        int refused = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const auto &[board, moves] = positions.at(seed % positions.size());
            const Form &form = anyOf(forms(), random);
            if (written(board, form).trimmed().isEmpty())
                continue; // nothing but spaces is no board
            QStringList earlier;
            if (randomBelow(3, random) == 0)
                earlier << written({}, forms().constFirst()); // a legend
            // An empty board may be a legend too, and then an earlier one is meant to count.
            for (size_t length = 1; length < moves.size(); length += 1 + randomBelow(9, random))
                earlier << written(*Board::fromMoves({moves.begin(), moves.begin() + length}),
                                   randomBelow(2, random) == 0 ? form : anyOf(forms(), random));
            const QString text = surrounded(written(board, form), earlier, random);
            const Reading reading = read(text);
            refused += !reading;
            QVERIFY2(!reading || reading->board() == board, qPrintable(textOf(board) + text));
        }
        qInfo("%d texts, %d of them refused", count, refused);
        QVERIFY(refused < count / 12);
    }

    void mixedStyleIsReadRightlyOrRefused()
    {
        const auto positions = everyPosition();
        const int count = std::max(amount("STRESS_TEXTS", 0), static_cast<int>(positions.size()));
        int refused = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Board board = positions.at(seed % positions.size()).first;
            const Form form = mixedForm(random);
            const QString text =
                anyOf(QStringList{"", "Board:\n", "```\n"}, random) + written(board, form);
            const Reading reading = read(text);
            refused += !reading;
            QVERIFY2(!reading || reading->board() == board,
                     qPrintable(textOf(board) + '\n' + text));
        }
        qInfo("%d texts, %d of them refused", count, refused);
        QVERIFY(refused < count / 8);
    }

    void oddTextIsReadAsMeant()
    {
        const QString bare = "     |     |     \n";
        const QString under = "_____|_____|_____\n";
        const QList<std::pair<QString, const char *>> cases{
            {"Board:\n ___, ___, ___", ".../.../..."},
            {"Board: [-,0,X],[0,-,X],[X,X,0]", ".OX/O.X/XXO"},
            {"Board: [0 0 x] [- x -] [- - x]", "OOX/.X./..X"},
            {R"(["XO ", " X ", "  O"])", "XO./.X./..O"},
            {"XO  /  X  /   O", "XO./.X./..O"},
            {"> X  \n>    \n>    \n> \n> XO \n> O X\n>    ", "XO./O.X/..."},
            {"123\n456\n789\nYour turn\n   \n   \n  X", ".../.../..X"},
            {"\tO\tX\nX\tO\t\n\t\tX", ".OX/XO./..X"},
            {"  \n  - - -\n  - X -\n  - - -\n  ", ".../.X./..."},
            {"|       |/| X O X |/|       |", ".../XOX/..."},
            {"    | ; ; |\n    | ; ; |\n    |X; ; |", ".../.../X.."},
            {"X, O, ., \n., X, ., \n., ., O, ", "XO./.X./..O"},
            {"|X|.|O|\n. X .\n_,_,_", "X.O/.X./..."},
            {"123\n4X6\n789\n \n", ".../.X./..."},
            {"Best reply: X...O.... (draw)", "X../.O./..."},
            {"who wins **XO./.X./..O** now?", "XO./.X./..O"},
            {"I have XO./.X./..O.", "XO./.X./..O"},
            {"X or O?\nX\nX . .\n. O .\n. . .\nNext:\nX", "X../.O./..."},
            {"\"X O .\n. X .\n. . O\"", "XO./.X./..O"},
            {"{{'X','O',' '}, /* top */\n\n{' ','X',' '}, // (middle)\n{' ',' ','O'}}",
             "XO./.X./..O"},
            {"X..\n.O.\n...\nX\n", "X../.O./..."},
            {"..X\n---\nXO.\n---\n...\n---", "..X/XO./..."},
            {"- - -\n. . X\n- - -\nX O .\n- - -\n. . .", "..X/XO./..."},
            {" | |X\n-|-|-\nX|O| \n-|-|-\n | | \n-|-|-", "..X/XO./..."},
            {"Board: XO..X...O, best move: 3", "XO./.X./..O"},
            {"ｘ\u3000ㅇ\u3000．\n…\n…", "XO./.../..."},
            {"/**\n * X|O| \n *  |X| \n *  | | \n */", "XO./.X./..."},
            {"*/x/*/\no/*/*/\n*/*/*/", ".X./O../..."},
            {"|X|O| |\n|-|-|-|\n| |X| |\n| | | |", "XO./.X./..."},
            {" _ _ _\n|X|_|_|\n|_|O|_|\n|_|_|_|", "X../.O./..."},
            {"Row and column:\n0 0\nX| | \n | | \n | | \n> a1", "X../.../..."},
            {"[[X, EMPTY, EMPTY], [EMPTY, O, EMPTY], [EMPTY, EMPTY, EMPTY]]", "X../.O./..."},
            {"X None None\nNone O None\nNone None None\nNone", "X../.O./..."},
            {"X O .\n. X .\n. . .\nFree cells:\n. . 3\n4 . 6\n7 8 9", "XO./.X./..."},
            {" | | \n | | \n | | \n\nX| | \n | | \n | | ", "X../.../..."},
            {bare + "  X  |     |     \n" + under + bare + bare + under + bare
                 + "     |  O  |     \n",
             "X../.../.O."},
        };
        for (const auto &[text, board] : cases)
            QVERIFY2(read(text) == Reading(Position{boardOf(board)}), qPrintable(text));
        for (const char *text : {"Moves:\n1.6.5", "[165]"})
            QCOMPARE(read(text), Reading(Position{Board(), {1, 6, 5}}));
    }

    void earlierBoardDoesNotStandInForOneThatCannotBeRead()
    {
        for (const char *last :
             {"Best reply: X...O... (draw)", "O 2 3   You: X\n4 X 6   CPU: O\n7 8 9",
              "{1: 'X', 2: 'O', 3: ' ', 4: ' '}", "board = 'XO  X   O'", "now: XO  X   O",
              "# # #\n# X #\n# # #", "[ 'X', 'O', <7 empty items> ]",
              "b = ['X','O','#','#','#','#','#','#','#']", "0: (3) ['X', 'O', '']",
              "Row 1: X 2 3\nRow 2: 4 O 6\nRow 3: 7 8 9", "X|O| \n-|-|-\n |X| ", "0\nX  \n O \n   ",
              "X| | \n | | \n | | \n\nXO      X", "    \n     O   X   \n    ",
              "    \n    X O      \n    ", "- X | O |  \n-   | X |  \n-   |   |  "})
            QVERIFY2(!read(QString("X . .\n. . .\n. . .\nNext\n") + last), last);
    }

    void laterBoardWithAnUnknownEmptyCellIsRefusedByName()
    {
        for (const QString &empty : {QString("?"), QString("E"), QString("🟦")}) {
            for (const char *board : {"X../.O./...", "XOX/OXO/...", ".../.../..X", "XOX/XOO/OX."}) {
                for (const char *layout :
                     {"###\n###\n###", "# # #\n# # #\n# # #", "#|#|#\n-+-+-\n#|#|#\n-+-+-\n#|#|#",
                      "A # # #\nB # # #\nC # # #", "###/###/###"}) {
                    const QString text =
                        "X . .\n. . .\n. . .\nNext\n" + written(boardOf(board), {layout, empty});
                    QVERIFY2(remarkOn(text).startsWith("“" + empty + "” is not part"),
                             qPrintable(text + remarkOn(text)));
                }
            }
        }
    }

    void labelledBoxIsReadInsideASecondFrameOrInQuotes()
    {
        const QString box =
            "    1   2   3  \n  ┌───┬───┬───┐\nA │ # │ # │ # │\n  ├───┼───┼───┤\nB │ # │ # │ # │\n"
            "  ├───┼───┼───┤\nC │ # │ # │ # │\n  └───┴───┴───┘";
        const auto wrapped = [&box](const QString &left, const QString &right) {
            return left + box.split('\n').join(right + '\n' + left) + right + '\n';
        };
        const QString top = QString("═").repeated(19);
        const QStringList layouts{"╔" + top + "╗\n" + wrapped("║  ", "  ║") + "╚" + top + "╝",
                                  wrapped("\"", "\","),
                                  "lines = [\n" + wrapped("    '", "',") + "]"};
        int count = 0;
        for (const auto &[board, moves] : everyPosition()) {
            const QString text = written(board, {layouts.at(++count % layouts.size()), " "});
            QVERIFY2(read(text) == Reading(Position{board}), qPrintable(text + remarkOn(text)));
        }
    }

    void boardsAsBeginnersPrintThemAreNeverMisread()
    {
        const auto positions = everyPosition();
        const int count = amount("STRESS_TEXTS", 20'000);
        int alone = 0;
        QStringList wrong;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const auto &[board, moves] = anyOf(positions, random);
            const Form form = printedByALoop(random);
            const QString between = anyOf(QStringList{"\n", "\n\n", "\nYour move: 5\n"}, random);
            QStringList boards;
            const size_t shown =
                seed % 2 == 0 ? 0 : std::min(moves.size(), 1 + randomBelow(3, random));
            for (size_t length = moves.size() - shown; length <= moves.size(); ++length)
                boards << written(*Board::fromMoves({moves.begin(), moves.begin() + length}), form);
            const QString text = boards.join(between);
            const Reading reading = read(text);
            if (reading && reading->board() != board)
                wrong << text + "\nis read as " + textOf(reading->board());
            if (shown == 0 && form.empty == ".") {
                ++alone;
                if (!reading && board != Board())
                    wrong << text + '\n' + remarkOn(text);
            }
        }
        qInfo("%d texts, of which %d were lone boards with dots, which must be read", count, alone);
        for (const QString &each : wrong.mid(0, 20))
            qInfo() << each;
        QCOMPARE(wrong.size(), 0);
    }

    void gridOfAnotherSizeIsNeverCropped()
    {
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            const qsizetype rows = 2 + seed % 4;
            const qsizetype columns = rows == 3 ? 4 + seed / 4 % 2 : 3 + seed / 4 % 3;
            // What begins a row, parts its cells, and ends it; and an empty cell.
            const QStringList style = anyOf(QStringList{"~ ~~.", "~~~-", " ~ | ~ ~ ", "| ~ | ~ |~ ",
                                                        "~|~~_", "['~', '~'],~ ", "~,~~."},
                                            random)
                                          .split('~');
            if (rows == 5 && columns == 3 && QString("-_").contains(style[3]))
                continue; // its second and fourth rows may be the rules of a true board
            QStringList cells(rows * columns, style[3]);
            for (const char *mark : {"O", "X", "O", "X"})
                cells[randomBelow(cells.size(), random)] = mark;
            QStringList lines;
            for (qsizetype row = 0; row < rows; ++row)
                lines << style[0] + cells.mid(row * columns, columns).join(style[1]) + style[2];
            const QString text = lines.join(anyOf(QStringList{"\n", "\n------+------\n"}, random));
            QVERIFY2(!read("Your turn\n" + text), qPrintable(text));
        }
    }

    void whatWasChosenIsSaid()
    {
        QCOMPARE(remarkOn("123\n456\n789\n\nX..\n...\n..."), "");
        QCOMPARE(remarkOn("O..\n...\n...\n\nOX.\n...\n..O"),
                 "There were several boards. This is the last.");
        QCOMPARE(remarkOn("OX.\n...\n..."), "It could be either player's turn, so I chose X.");
    }

    void arrayOfMovesIsReadWhereItShowsHowItCounts()
    {
        for (const char *text : {"[5, 1, 9]", "[4, 0, 8]"})
            QCOMPARE(read(text), Reading(Position{Board(), {5, 1, 9}}));
    }

    void consolePrintoutIsRead()
    {
        QCOMPARE(read("O | 2 | 3\n---------\n4 | X | 6\n---------\n7 | 8 | X\n"),
                 Reading(Position{boardOf("O../.X./..X")}));
    }

    void otherHabitsAreReadToo()
    {
        for (const char *text : {"X O   \n  X   \n    O ", "Board: XO3/4X6/78O",
                                 "Board:\nXO.\n.X.\n..O", "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]"})
            QCOMPARE(read(text), Reading(Position{boardOf("XO./.X./..O")}));
        QCOMPARE(read("X5 O1 X9"), Reading(Position{Board(), {5, 1, 9}}));
    }

    void everyPositionSurvivesEveryForm()
    {
        int count = 0;
        for (const auto &[board, moves] : everyPosition()) {
            QCOMPARE(read(Notation::write({board}, Numbering::Reading), Numbering::Reading),
                     Reading(Position{board}));
            // In a quick run, each position gets an eighth of the forms, and the empty board all.
            const int stride = board == Board() ? 1 : amount("FORM_STRIDE", 8);
            for (qsizetype index = ++count % stride; index < forms().size(); index += stride) {
                const QString text = written(board, forms()[index]);
                // With no mark, a line of dashes or spaces is no board.
                const bool mayBeRefused = remarkOn(text).contains("Use a dot for each.")
                                              ? hasOnlySpacesForEmptyCells(forms()[index])
                                              : board == Board() && !text.trimmed().contains('\n');
                QVERIFY2(read(text) ? read(text) == Reading(Position{board}) : mayBeRefused,
                         text.toUtf8().toPercentEncoding(" |"));
            }
        }
    }

    void gamesSurviveEveryForm()
    {
        Random random(1);
        for (int game = 0; game < 1000; ++game) {
            Position position;
            for (size_t left = 1 + randomBelow(12, random); left > 0 && !position.board().isOver();
                 --left) {
                const Cells empty = position.board().emptyCells();
                position.moves.push_back(empty.at(randomBelow(empty.size(), random)));
            }
            for (const Numbering numbering : {Numbering::Reading, Numbering::Keypad}) {
                QCOMPARE(read(Notation::write(position, numbering), numbering), Reading(position));
                QStringList numbers;
                for (const Cell cell : position.moves)
                    numbers << QString::number(numberOf(cell, numbering));
                for (const char *separator :
                     {"", " ", ",", ", ", "-", ";", "/", "\t", "\r\n", " → ", "->", "."})
                    QVERIFY2(read(numbers.join(separator), numbering) == Reading(position),
                             qPrintable(numbers.join(separator)));
            }
        }
    }

    void copiedGameReadsWellAndOutlastsAChangeOfNumbering()
    {
        const Position game{Board(), {5, 1, 9}};
        const QString text = Notation::write(game, Numbering::Reading);
        QCOMPARE(text, "O . .\n. X .\n. . X\nMoves: 5 1 9\n");
        QCOMPARE(read(text, Numbering::Keypad), Reading(game));
    }

    void badTextGetsItsCause()
    {
        const QList<std::pair<QString, QString>> cases{
            {" \r\n\t", "The clipboard gave no text."},
            {QString(Notation::longest + 1, '5'), "The text is longer than 64 KiB."},
            {"Hello,\nworld", "There is no board in it, and no list of moves."},
            {"<b>hello</b>", "There is no board in it, and no list of moves."},
            {"XO?/.../...", "“?” is not part of a board"},
            {"123\n456\n789\n\nX|?|?\n?|O|?\n?|?|?", "“?” is not part of a board"},
            {"  X\n  O\n   X", "Spaces do not show for sure which cells are empty. Use a dot"},
            {"    X \n    O \n      ", "Spaces do not show for sure which cells are empty."},
            {"X  / X  / O  ", "Spaces do not show for sure which cells are empty."},
            {"0 1, 1 1", "These look like rows and columns."},
            {"1,1 2,2", "These look like rows and columns."},
            {"1. 5 2. 3", "These numbers may all be cells, or some may count the moves."},
            {"(1) 5 (2) 3", "These numbers may all be cells, or some may count the moves."},
            {"[4,1,8]", "These numbers may count the cells from 0 or from 1."},
            {"(1,3)", "A pair of numbers may be a row and a column, or two moves."},
            {"[[1,0,-1],[0,1,0],[0,0,0]]", "These numbers do not say which is X, O or an empty"},
            {"1 0 2\n0 1 0\n0 0 0", "These numbers do not say which is X, O or an empty"},
            {"X0X/OXO/XO0", "A zero here may be an O or an empty cell."},
            {" X | O | X ", "A board has nine cells, not 3."},
            {"  X  |  O  |     ", "A board has nine cells, not 2."},
            {"[ X ][ O ][   ]", "A board has nine cells, not 2."},
            {"[X][O]\n[ ][X]\n[O][ ]", "Not every row shows three cells."},
            {"   |X  |\n   |   |\n   |   |", "Not every row shows three cells."},
            {"XO.\n...", "A board has three rows, not 2."},
            {"XO.\n....\n..X", "A row shows more than three cells."},
            {"X O .   1 2 3\n. X .   4 5 6\n. . .   7 8 9",
             "A row shows more than three cells. Leave out any legend"},
            {"You: 5 Computer: 1", "There is no board in it"},
            {"Row: 2, Col: 3", "There is no board in it"},
            {"Final score Mina: 4 Dad: 2", "There is no board in it"},
            {"X: 2  O: 1", "There is no board in it"},
            {"X..\n...\n...\nX..\n.O.\n...", "A board has three rows, not 6."},
            {"X--\n---\n-O-\n---\n--X\n---", "A board has three rows, not 6."},
            {"..X\n---\nXO.", "A board has three rows, not 2."},
            {"XO......", "A board has nine cells, not 8."},
            {"X|O|3\n4|9|6\n7|8|9", "The digit 9 is not in its own cell."},
            {"5 10", "There is no cell 10."},
            {"505", "There is no cell 0."},
            {"5,1,5", "Cell 5 is played twice."},
            {"142536", "Cell 6 is played after the game is over."},
            {"X../.../...\nMoves: 5", "The moves do not lead to the board that comes with them."},
            {"XXX/.../...", "X has 2 marks too many."},
        };
        for (const auto &[text, cause] : cases) {
            QVERIFY2(!read(text), qPrintable(text.left(40)));
            QCOMPARE(remarkOn(text).left(cause.size()), cause);
        }
    }

    // Under the sanitizers, this also shows that no text makes the reader step out of bounds.
    void whateverIsAcceptedIsLegal()
    {
        const auto positions = everyPosition();
        const QByteArrayList scraps =
            QByteArray(
                "X~O~0~5~ ~\t~\n~|~/~:~.~---~+~⭕~\xff~\xf0\x9f~Moves: ~[~]~'~,~> ~__~99999999999")
                .split('~');
        const int count = amount("STRESS_TEXTS", 20'000);
        int accepted = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const auto below = [&random](qsizetype size) {
                return static_cast<qsizetype>(randomBelow(size, random));
            };
            const auto &[board, moves] = positions.at(below(std::ssize(positions)));
            QByteArray text = seed % 4 == 0
                                  ? Notation::write({Board(), moves}, Numbering::Reading).toUtf8()
                                  : written(board, forms().at(below(forms().size()))).toUtf8();
            for (qsizetype edits = 1 + below(4); edits > 0; --edits)
                text.replace(below(text.size() + 1), below(below(8) == 0 ? 30 : 3),
                             below(8) == 0 ? QByteArray(1, static_cast<char>(below(256)))
                                           : scraps.at(below(scraps.size())));
            if (const Reading position = read(QString::fromUtf8(text))) {
                ++accepted;
                QVERIFY2(!whyImpossible(position->start) && Board::fromMoves(position->moves),
                         text.toPercentEncoding());
            }
        }
        qInfo("%d texts, %d of them accepted", count, accepted);
        QVERIFY(accepted > 0 && accepted < count);
    }
};

ADD_SUITE(TestNotation)
#include "tst_notation.moc"
