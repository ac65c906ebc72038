#pragma once

#include <QCoreApplication>

#include <functional>

// Text that is built only when it is shown, so that it follows a change of language.
using LazyText = std::function<QString()>;

// Joins translated text: even the space between two sentences depends on the language. The text
// itself comes from the classes in view/text.
class TextUtils
{
    Q_DECLARE_TR_FUNCTIONS(TextUtils)

public:
    // These two leave out whatever is empty.
    static QString paragraph(const QStringList &sentences);
    static QString list(const QStringList &items);
    // The start of a pasted or loaded text, short enough to quote.
    static QString excerpt(const QString &text, int longest = 24);
    // Each line of a label as a sentence, so that a screen reader pauses after it.
    static QString asSentences(const QString &label);
};
