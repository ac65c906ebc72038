#pragma once

#include "core/coach/lessons.h"

#include <QCoreApplication>

// The words of one lesson. The rest of it is a row of the table in core/coach/lessons.h.
struct LessonText
{
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    QString name;
    QString question = {}; // %1 is the learner's mark
    QString idea = {};     // of a lesson of practice, for its worked example

    static LessonText of(Lesson lesson);
    // How the ladder is used, and what each rung says to do. The player knows a rung as a rule.
    // Followed to the letter, these words must never lose, in any language.
    static QString howToClimb();
    static QString rung(Rung rung);
    // The same, where the coach quotes it.
    static QString cite(Rung rung);
};
