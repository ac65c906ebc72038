#pragma once

#include "model/players/roster.h"

#include <QCoreApplication>

// What the page of players says when names, or a copy, have been added.
class PlayerReports
{
    Q_DECLARE_TR_FUNCTIONS(PlayerReports)

public:
    static QString ofNames(const Roster::Added &added);
    static QString ofCopy(const Arrival &arrival, qsizetype newPeople);
    static QString revivalQuestion(const QStringList &names);
};
