#include "view/screens/howitworks/flowtext.h"

#include "model/textutils.h"
#include "view/text/gametext.h"

FlowText::FlowText(Position position, Numbering numbering)
    : m_position(std::move(position))
    , m_board(m_position.board())
    , m_numbering(numbering)
{
}

QString FlowText::box(Box box)
{
    const std::array texts{tr("Wait for a move"),    tr("Is the move allowed?"),
                           tr("Put the mark down"),  tr("Is one of the eight lines complete?"),
                           tr("Is the board full?"), tr("It is the other player's turn")};
    return texts.at(static_cast<size_t>(box));
}

QString FlowText::answer(Box question, bool leadsOut)
{
    const bool isYes = question == Box::IsAllowed ? !leadsOut : leadsOut;
    return isYes ? tr("yes") : tr("no");
}

QString FlowText::exitText(Box question, std::optional<Refusal> refusal)
{
    if (question == Box::IsLineComplete)
        return tr("That mark wins");
    if (question == Box::IsFull)
        return tr("It is a draw");
    if (refusal == Refusal::NoSuchCell)
        return tr("Refused: no such cell");
    if (refusal == Refusal::CellTaken)
        return tr("Refused: cell taken");
    if (refusal == Refusal::GameOver)
        return tr("Refused: game over");
    return tr("It is refused");
}

QString FlowText::placeOfLine(int index)
{
    //: Each of these takes the place of the %1 in "Line %1 of 8." Keep one space between them.
    const QStringList numbers = tr("1 2 3 4 5 6 7 8").split(u' ');
    return tr("Line %1 of 8.").arg(numbers.value(index));
}

QString FlowText::numbers(const Cells &cells) const
{
    QStringList numbers;
    for (const Cell cell : cells)
        numbers << QString::number(numberOf(cell, m_numbering));
    return TextUtils::list(numbers);
}

QString FlowText::list() const
{
    if (!m_position.startsFromEmptyBoard())
        return {};
    if (m_position.moves.empty())
        return tr("The list of moves is empty.");
    return tr("The list of moves: %1.").arg(numbers(m_position.moves));
}

QString FlowText::count() const
{
    if (m_position.startsFromEmptyBoard())
        return tr("Its length is %1.").arg(m_board.moveCount());
    return tr("The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, "
              "which makes %3.")
        .arg(m_board.countOf(Mark::X))
        .arg(m_board.countOf(Mark::O))
        .arg(m_board.moveCount());
}

QString FlowText::turn() const
{
    if (m_board.isOver())
        return tr("The game is over, so it is nobody's turn.");
    const QString sentence = m_board.moveCount() % 2 == 0
                                 ? tr("That is even and %1 started, so it is %2's turn.")
                                 : tr("That is odd and %1 started, so it is %2's turn.");
    return sentence.arg(GameText::mark(m_board.starter()), GameText::mark(m_board.turn()));
}

QString FlowText::countAndTurn() const
{
    if (whyImpossible(m_board))
        return count();
    return TextUtils::paragraph({count(), turn()});
}

QString FlowText::allowed() const
{
    return tr("The last move again. The game is not over, %1 is from 1 to 9, and that cell is "
              "empty, so the move is allowed.")
        .arg(numbers({m_position.moves.back()}));
}

QString FlowText::putDown() const
{
    const Cell cell = m_position.moves.back();
    return tr("It is %1's turn, so that mark goes into cell %2. Only now does the count of moves "
              "go up.")
        .arg(GameText::content(m_board.at(cell)), numbers({cell}));
}

QString FlowText::line(const Line &line) const
{
    const QString cells = numbers({line.begin(), line.end()});
    if (m_board.isComplete(line))
        return tr("Cells %1 all hold %2, so this line is a win.")
            .arg(cells, GameText::content(m_board.at(line.front())));

    QStringList contents;
    bool isEmpty = true;
    for (const Cell cell : line) {
        contents << GameText::content(m_board.at(cell));
        isEmpty = isEmpty && !m_board.at(cell);
    }
    if (isEmpty)
        return tr("Cells %1 are all the same, but they are empty and belong to nobody, so this "
                  "line is no win.")
            .arg(cells);
    if (!m_board.at(line.front())) // the code asks this first, and goes no further
        return tr("Cell %1 is empty, so this line is no win.").arg(numbers({line.front()}));
    return tr("Cells %1 are not all the same (%2), so this line is no win.")
        .arg(cells, TextUtils::list(contents));
}

QString FlowText::path(Ending ending) const
{
    const QString winner = GameText::content(m_board.winner());
    switch (ending) {
    case Ending::Refused:
        return tr("A move needs an empty cell, in a game that is not over. The list and the turn "
                  "stay as they were, and the program waits again.");
    case Ending::Win:
        if (m_board.emptyCells().empty())
            return tr("The ninth move completes a line and fills the board. The lines are checked "
                      "first, so %1 wins. Asking “Is the board full?” first would call this a "
                      "draw.")
                .arg(winner);
        return tr("A line is complete. So %1 wins, and the game ends.").arg(winner);
    case Ending::Draw:
        return tr("No line is complete, and the board is full, so it is a draw.");
    case Ending::NextTurn:
        return tr("No line is complete, and the board is not full, so the game goes on.");
    }
    Q_UNREACHABLE();
}
