#pragma once

#include <QStringList>

#include <optional>

// Rows of cells. Every row has the same number of cells, and no row is empty.
using PastedTable = QList<QStringList>;

// Far more than any class needs.
inline constexpr int maxPastedRows = 2'000;
inline constexpr int maxPastedColumns = 100;
inline constexpr int maxPastedLength = 300'000; // characters

// Splits text from a spreadsheet, a CSV file, a mail or a plain list. Bullets, numbering and the
// address after a name are taken off. Returns nullopt if the text is over a limit.
std::optional<PastedTable> splitIntoTable(QString text);
