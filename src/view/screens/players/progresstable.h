#pragma once

#include "model/model.h"

#include <QCoreApplication>

class QMimeData;

// Everyone's results as a table for a spreadsheet: a row of headings, and a row for each player.
class ProgressTable
{
    Q_DECLARE_TR_FUNCTIONS(ProgressTable)

public:
    // It has both HTML and text with tabs, and a spreadsheet takes the one that it prefers.
    static QMimeData *create(const Model &model);

private:
    static QStringList headings();
    static QStringList rowOf(const Model &model, const Person &person);
};
