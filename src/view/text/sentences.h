#pragma once

#include "core/coach/lessons.h"
#include "core/coach/verdict.h"
#include "view/board/numbering.h"

#include <QCoreApplication>

// The coach's words. Each sentence is translated whole, so that every language can have its own
// order of words, and each that speaks of a fork says what one is.
class Sentences
{
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    explicit Sentences(Numbering numbering);

    QString hint(const Reason &reason) const;
    QString why(const Reason &reason) const;
    QString review(const Verdict &verdict) const;
    // Says why a move is wrong without giving the right one away.
    QString refutation(const Verdict &verdict) const;
    static QString task(Lesson lesson, Mark player);

private:
    QString punishment(const Verdict &verdict) const;
    QString missedWin(const Verdict &verdict) const;
    QString number(std::optional<Cell> cell) const;

    Numbering m_numbering;
};
