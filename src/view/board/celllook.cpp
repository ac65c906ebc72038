#include "view/board/celllook.h"

#include "core/choosing.h"
#include "model/gamemodel.h"
#include "view/text/gamewords.h"
#include "view/text/playerwords.h"

Numbering numberingOf(const Settings &settings)
{
    return settings.isKeypadOrder() ? Numbering::Keypad : Numbering::Reading;
}

CellLook plainLookOf(Cell cell, const Board &board)
{
    CellLook look;
    look.showsNumber = false;
    look.mark = board.at(cell);
    for (const Line &line : board.winningLines())
        look.isInWinningLine |= contains(line, cell);
    look.isDimmed = look.mark && board.winner() && !look.isInWinningLine;
    return look;
}

CellLook lookOf(Cell cell, const GameModel &game, const Settings &settings, BoardMode mode,
                const Sketch &sketch)
{
    const Board board = game.board();
    CellLook look = plainLookOf(cell, board);
    if (sketch.hidesWin) {
        look.isInWinningLine = false;
        look.isDimmed = false;
    }
    look.number = numberOf(cell, numberingOf(settings));
    // The coach names cells by their numbers.
    look.showsNumber = settings.showsNumbers() || !sketch.isEmpty() || mode == BoardMode::Numbered;
    look.isLastMove =
        cell == game.lastMove() && !board.winner() && sketch.isEmpty() && !sketch.hidesWin;

    if (takesMoves(mode) && board.canPlay(cell) && !game.isComputersTurn()) {
        look.markOnHover = board.turn();
        const bool isAskedFor =
            mode == BoardMode::Explore || (mode == BoardMode::Play && settings.showsOutlook());
        if (isAskedFor && sketch.isEmpty())
            look.outlook = forecastOfMove(board, cell).outlook;
    }

    for (const auto &lines : {sketch.lines, sketch.dottedLines}) {
        for (const auto &[line, mark] : lines)
            look.isInLoop |= contains(line, cell);
    }
    look.isGood = cell == sketch.goodCell;
    look.isBad = cell == sketch.badCell;
    look.isErased = cell == sketch.erasedCell;
    if (sketch.ghosts.contains(cell) && (!look.mark || look.isErased))
        look.ghost = sketch.ghosts.at(cell);
    if (look.ghost && look.ghost->isGood)
        look.isGood = true;
    return look;
}

QString CellLook::spokenName(Cell cell) const
{
    //: A cell's number, place and mark: "5, centre, X".
    QString name =
        tr("%1, %2, %3").arg(number).arg(GameWords::place(cell), GameWords::content(mark));
    if (!outlook)
        return name;
    if (outlook == Outlook::Draw)
        return tr("%1, leads to a draw").arg(name);
    return (outlook == Outlook::Win ? tr("%1, leads to a win") : tr("%1, leads to a loss"))
        .arg(name);
}
