#include "model/notation/notation.h"

#include "model/exploration.h"
#include "model/notation/arrays.h"
#include "model/notation/cells.h"
#include "model/notation/movelist.h"
#include "model/notation/rows.h"
#include "model/notation/spaces.h"
#include "model/notation/symbols.h"
#include "model/notation/wrapping.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

using ParseResult = Notation::ParseResult;

ParseResult refuseStray(const QString &stray)
{
    const char32_t code = stray.toUcs4().constFirst();
    const QString shown = QChar::isPrint(code) ? stray : QString::asprintf("U+%04X", uint(code));
    return Notation::refusal(
        QT_TRANSLATE_NOOP("Notation", "“%1” is not part of a board or of a list of moves."), shown);
}

// Explains why these rows do not make nine cells.
ParseResult refuseShape(const QStringList &rows)
{
    const QString text = rows.join(u'\n');
    const qsizetype symbols = symbolsIn(text).size();
    if (hasOnlyMarksAndSpaces(QString(text).remove(u'/')) && symbols < 9)
        return Notation::refusal(QT_TRANSLATE_NOOP(
            "Notation", "Spaces do not show for sure which cells are empty. Use a dot for each."));
    if (rows.size() == 1 && symbols != 9)
        return Notation::refusal(QT_TRANSLATE_NOOP("Notation", "A board has nine cells, not %1."),
                                 QString::number(symbols));
    if (rows.size() != 3)
        return Notation::refusal(QT_TRANSLATE_NOOP("Notation", "A board has three rows, not %1."),
                                 QString::number(rows.size()));
    if (std::ranges::any_of(rows, [](const QString &row) { return symbolsIn(row).size() > 3; }))
        return Notation::refusal(QT_TRANSLATE_NOOP(
            "Notation",
            "A row shows more than three cells. Leave out any legend beside the board."));
    return Notation::refusal(QT_TRANSLATE_NOOP(
        "Notation", "Not every row shows three cells. Use a dot for each empty cell."));
}

// The first digit that is not the number of the cell that it stands in. It is empty if all are.
QString misplacedDigit(const QString &cells, QStringView numbers)
{
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (cells[index].isDigit() && cells[index] != numbers[index])
            return cells[index];
    }
    return {};
}

// A zero is an O, unless it is the number of the first cell, as other numbers show.
bool countsFromZero(const QString &cells)
{
    const bool hasOtherNumbers = !hasOnly(cells, u"XO0.-_*");
    const bool isOnlyCellLeft = hasOnly(cells.sliced(1), u"XO");
    return misplacedDigit(cells, u"012345678").isEmpty() && (hasOtherNumbers || isOnlyCellLeft);
}

Board boardWith(const QString &cells)
{
    Board board;
    for (const Cell cell : allCells) {
        if (cells[cell - 1] == u'X')
            board = board.with(cell, Mark::X);
        else if (cells[cell - 1] == u'O')
            board = board.with(cell, Mark::O);
    }
    return board;
}

ParseResult readMarks(const QString &cells)
{
    const std::optional<Mark> starter = evidentStarter(boardWith(cells));
    const Board board = boardWith(cells).startedBy(starter.value_or(Mark::X));
    if (const std::optional<Impossibility> why = whyImpossible(board))
        return {.position = {},
                .remark = [why] { return Exploration::toText(*why); },
                .unreachable = board};
    if (starter || board == Board())
        return {Position{board}};
    return {
        .position = Position{board},
        .remark = [] { return Notation::tr("It could be either player's turn, so I chose X."); },
        .mayOBeNext = true};
}

ParseResult readCells(QString cells)
{
    if (countsFromZero(cells))
        return readMarks(cells);
    if (hasOnly(cells, u"012"))
        return Notation::refusal(QT_TRANSLATE_NOOP(
            "Notation", "These numbers do not say which is X, O or an empty cell."));
    if (hasOnly(cells, u"XO0") && cells.contains(u'0') && cells.contains(u'O'))
        return Notation::refusal(
            QT_TRANSLATE_NOOP("Notation", "A zero here may be an O or an empty cell."));

    cells.replace(u'0', u'O');
    const QString misplaced = misplacedDigit(cells, u"123456789");
    const bool followsKeypad = misplacedDigit(cells, u"789456123").isEmpty();
    if (!misplaced.isEmpty() && !followsKeypad)
        return Notation::refusal(
            QT_TRANSLATE_NOOP("Notation", "The digit %1 is not in its own cell."), misplaced);
    return readMarks(cells);
}

ParseResult readDrawing(Drawing drawing)
{
    if (drawing.size() == 1) // a label or a variable may stand before it
        drawing[0] = drawing[0].section(u':', -1).section(u'=', -1);
    for (const QString &line : std::as_const(drawing)) {
        if (firstInvalidToken(line).isEmpty())
            continue;
        const QString forEmpty = unknownEmptyCellIn(line);
        return refuseStray(forEmpty.isEmpty() ? firstInvalidToken(line) : forEmpty);
    }
    const QStringList rows = rowsOf(drawing);
    const QString cells = rows.size() == 1 ? cellsOfOneLine(rows[0]) : cellsOfRows(rows);
    if (cells.isEmpty())
        return refuseShape(rows);
    for (const QChar cell : cells) {
        if (!isCellSymbol(cell)) // a letter that was not a label after all
            return refuseStray(cell);
    }
    return readCells(cells);
}

ParseResult withRemarkOnSeveral(ParseResult reading)
{
    const LazyText more = reading.remark;
    reading.remark = [more] {
        return TextUtils::paragraph({Notation::tr("There were several boards. This is the last."),
                                     more ? more() : QString()});
    };
    return reading;
}

QList<Drawing> allBoardsIn(const QString &text)
{
    const QStringList lines = withArraysPacked(withoutQuoting(text)).split(u'\n');
    return drawingsIn(withDotsForSpaces(withoutOuterFrame(withoutQuotationMarks(lines))));
}

// A drawing with no mark is a legend or an empty board. It is taken only if there is no other.
ParseResult readLastBoard(const QString &text)
{
    QList<Drawing> marked;
    std::optional<Drawing> unmarked;
    const QList<Drawing> drawings = allBoardsIn(text);
    for (const Drawing &drawing : drawings) {
        if (holdsMark(drawing.join(u' ')))
            marked << drawing;
        else if (rowsOf(drawing).size() >= 3 || symbolsIn(rowsOf(drawing).join(u' ')).size() == 9)
            unmarked = drawing;
    }
    if (marked.isEmpty() && unmarked)
        return readDrawing(*unmarked);
    if (marked.isEmpty())
        return Notation::refusal(
            QT_TRANSLATE_NOOP("Notation", "There is no board in it, and no list of moves."));

    ParseResult last = readDrawing(marked.takeLast());
    const auto isBoard = [](const Drawing &each) { return readDrawing(each).position.has_value(); };
    if (last.position && std::ranges::any_of(marked, isBoard))
        return withRemarkOnSeveral(last);
    return last;
}

// Copy writes the moves in the last line. They may have been copied in the other numbering, or in
// another language.
ParseResult withMovesBelow(const ParseResult &board, const QString &text, Numbering numbering)
{
    const QString lastLine = text.trimmed().section(u'\n', -1);
    const QString list = moveListIn(lastLine.section(u':', 1));
    if (!board.position || list.isEmpty() || !lastLine.contains(u':'))
        return board;
    for (const Numbering each : {numbering, Numbering::Reading, Numbering::Keypad}) {
        const std::optional<Position> game = readMoveList(list, each).position;
        if (game && game->board() == board.position->start)
            return {game};
    }
    // Any other label may be a prompt, and "Moves: 3" may be just the number of moves.
    const bool isCount = list.trimmed() == QString::number(board.position->start.moveCount());
    if (hasLabelOfMoves(lastLine) && !isCount)
        return Notation::refusal(QT_TRANSLATE_NOOP(
            "Notation", "The moves do not lead to the board that comes with them."));
    return board;
}

} // namespace

QString Notation::write(const Position &position, Numbering numbering)
{
    const QStringList rows = QString::fromStdString(position.board().toText()).split(u'/');
    QString text;
    for (const QString &row : rows)
        text += u"%1 %2 %3\n"_s.arg(row[0], row[1], row[2]);
    if (!position.startsFromEmptyBoard() || position.moves.empty())
        return text;
    text += tr("Moves") + u':';
    for (const Cell cell : position.moves)
        text += u' ' + QString::number(numberOf(cell, numbering));
    return text + u'\n';
}

Notation::ParseResult Notation::read(const QString &typed, Numbering numbering)
{
    if (typed.left(longest + 1).toUtf8().size() > longest)
        return refusal(QT_TR_NOOP("The text is longer than %1 KiB."),
                       QString::number(longest / 1024));
    const QString text = inPlainSymbols(typed);
    if (isBlank(text))
        return refusal(QT_TR_NOOP("The clipboard gave no text."));

    const QString list = moveListIn(text);
    if (list.isEmpty())
        return withMovesBelow(readLastBoard(text), text, numbering);

    // Numbers alone are moves, unless they only number the cells of an empty board.
    ParseResult game = readMoveList(list, numbering);
    if (game.position)
        return game;
    const ParseResult board = readLastBoard(text);
    return board.position ? board : game;
}

Notation::ParseResult Notation::refusal(const char *sentence, const QString &detail)
{
    const QString quoted = TextUtils::excerpt(detail);
    return {{}, [sentence, quoted] { return tr(sentence).replace(u"%1"_s, quoted); }};
}
