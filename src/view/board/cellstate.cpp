#include "view/board/cellstate.h"

#include "core/choosing.h"
#include "model/gamemodel.h"
#include "view/text/gametext.h"

CellState basicStateOf(Cell cell, const Board &board)
{
    CellState state;
    state.showsNumber = false;
    state.mark = board.at(cell);
    for (const Line &line : board.winningLines())
        state.isInWinningLine |= contains(line, cell);
    state.isDimmed = state.mark && board.winner() && !state.isInWinningLine;
    return state;
}

CellState stateOf(Cell cell, const GameModel &game, const BoardOptions &options)
{
    const BoardOverlay &overlay = options.overlay;
    const Board board = game.board();
    CellState state = basicStateOf(cell, board);
    if (overlay.hidesWin) {
        state.isInWinningLine = false;
        state.isDimmed = false;
    }
    state.number = numberOf(cell, options.numbering);
    state.showsNumber = options.showsNumbers;
    state.isLastMove =
        cell == game.lastMove() && !board.winner() && overlay.isEmpty() && !overlay.hidesWin;

    if (options.acceptsMoves && board.canPlay(cell) && !game.isComputersTurn()) {
        state.markOnHover = board.turn();
        if (options.showsOutlook && overlay.isEmpty())
            state.outlook = forecastOfMove(board, cell).outlook;
    }

    state.isGood = cell == overlay.goodCell;
    state.isBad = cell == overlay.badCell;
    state.isErased = contains(overlay.erasedCells, cell);
    if (overlay.previews.contains(cell) && (!state.mark || state.isErased))
        state.preview = overlay.previews.at(cell);
    if (state.preview && state.preview->isGood)
        state.isGood = true;
    return state;
}

QString CellState::accessibleName(Cell cell) const
{
    //: A cell's number, place and mark: "5, centre, X".
    QString name = tr("%1, %2, %3").arg(number).arg(GameText::place(cell), GameText::content(mark));
    if (!outlook)
        return name;
    if (outlook == Outlook::Draw)
        return tr("%1, leads to a draw").arg(name);
    return (outlook == Outlook::Win ? tr("%1, leads to a win") : tr("%1, leads to a loss"))
        .arg(name);
}
