#pragma once

#include "view/screens/explanation.h"

#include <QString>

// Reads what the coach says in English and checks each claim against the board. It uses the rules
// and the Referee, and none of the coach's own code.
struct Remark
{
    Board board; // before the move that is spoken of
    Cell move;
    bool isKeypadOrder;
    QString text;
    std::optional<Mark> computer = {};
};

// Gives nothing if all is true; otherwise the first sentence that is false, or that it does not
// know.
QString falseSentenceIn(const Remark &remark);
// The same for the headline and its line, where "here" is what the drawing shows.
QString falseHeadlineIn(const Board &board, Cell move, const CoachMessage &message);
