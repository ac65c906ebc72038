#pragma once

#include <QStringList>

// In letters as a person counts them: é, 한 and a family emoji are one each.
inline constexpr int maxNameLength = 50;
// In the units of a QString. It is far more than any 50 real letters need.
inline constexpr qsizetype maxStoredNameLength = 1000;

// One line, with nothing in it that could steer the text around it. It is empty if nothing of the
// typed text could be seen.
QString cleanName(const QString &typed);
// A name to a line, as a spreadsheet's column or a list in a mail has them.
QStringList namesInList(const QString &pasted);
bool isNameTooLong(const QString &name);

// The same text for all the ways of writing one name: Ken, KEN and Ｋｅｎ.
QString foldedName(const QString &name);
// A text that sorts as the name should, with Pupil 2 before Pupil 10.
QString sortableName(const QString &name);
