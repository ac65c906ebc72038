#pragma once

#include <QCoreApplication>

// Puts words together. Even the space between two sentences is up to the language.
class Prose
{
    Q_DECLARE_TR_FUNCTIONS(Prose)

public:
    // These two leave out whatever is empty.
    static QString paragraph(const QStringList &sentences);
    static QString list(const QStringList &items);
    // Each line of a label as a sentence, so that a voice pauses after it.
    static QString aloud(const QString &label);
};
