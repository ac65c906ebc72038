#pragma once

#include "model/lineup.h"

#include <QCoreApplication>

// What people call the parts of the game.
class GameText
{
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    static QString mark(Mark mark);
    static QString content(std::optional<Mark> mark);
    static QString place(Cell cell);
    static QString line(const Line &line);
    // Inside a sentence, where a line is always the object of a verb.
    static QString theLine(const Line &line);
    // For two people who have given no names.
    static QString turn(Mark mark);
    static QString win(Mark winner);
    static QString draw();
    static QString moveNumber(const Board &board);
    static QString winningLines(const Board &board);

    static QString opponent(Opponent opponent);
    // A level's own name, and what it can do.
    static QString name(Opponent level);
    // As the subject of a sentence. In Korean it carries its own particle.
    static QString nameAsSubject(Opponent level);
    static QString level(Opponent level);
    static QString skillOf(Opponent level);
    static QString playAs(PlayAs playAs);
};
