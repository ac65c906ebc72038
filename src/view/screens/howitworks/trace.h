#pragma once

#include "model/gamemodel.h"

#include <QCoreApplication>

// A snapshot of the program's own code as it runs, as a debugger would show it.
class Trace
{
    Q_DECLARE_TR_FUNCTIONS(Trace)

public:
    static Trace ofRefusalCheck(Cell cell, std::optional<Refusal> refusal);
    static Trace ofLetter(const QString &letter);
    static Trace ofPlacing(const Board &before, Cell cell);
    static Trace ofTurn(const Board &board);
    static Trace ofLine(const Board &board, const Line &line);
    static Trace ofOutcome(const Board &board);
    static QString allCode();
    static QString noteForC();

    bool operator==(const Trace &) const = default;

    QStringList code;      // line by line
    qsizetype running = 0; // an index into code
    QStringList values;
    bool hasNote = false;
};
