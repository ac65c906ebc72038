#pragma once

#include "core/notation/unreadable.h"

#include <QCoreApplication>

// Why a board or a pasted text cannot be taken, in words.
class Objections
{
    Q_DECLARE_TR_FUNCTIONS(Objections)

public:
    static QString to(const Impossibility &why);
    static QString to(const Unreadable &why);

private:
    static QString causeOf(const Unreadable &why);
};
