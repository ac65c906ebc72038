#pragma once

#include "core/notation/unreadable.h"
#include "view/modes/command.h"

#include <QCoreApplication>

class GameModel;

// Why a board or a pasted text cannot be taken, in words.
class Objections
{
    Q_DECLARE_TR_FUNCTIONS(Objections)

public:
    // Why a command does not apply now.
    static QString to(Command command, const GameModel &game);
    static QString to(const Impossibility &why);
    static QString to(const Unreadable &why);

private:
    static QString causeOf(const Unreadable &why);
};
