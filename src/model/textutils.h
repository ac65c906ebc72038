#pragma once

#include <QCoreApplication>

#include <functional>

// Words that are made only when they are shown, so that they follow a change of language.
using LazyText = std::function<QString()>;

// Puts words together. Even the space between two sentences is up to the language.
// The classes in view/text whose names end in Text make the words themselves.
class TextUtils
{
    Q_DECLARE_TR_FUNCTIONS(TextUtils)

public:
    // These two leave out whatever is empty.
    static QString paragraph(const QStringList &sentences);
    static QString list(const QStringList &items);
    // The start of a text from outside, short enough to quote.
    static QString excerpt(const QString &text, int longest = 24);
    // Each line of a label as a sentence, so that a voice pauses after it.
    static QString asSentences(const QString &label);
};
