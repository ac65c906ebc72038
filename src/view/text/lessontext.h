#pragma once

#include "core/coach/lessons.h"

#include <QCoreApplication>

// The text of one lesson. The rest of it is a row of the table in core/coach/lessons.h.
struct LessonText
{
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    QString name;
    QString question = {}; // %1 is the learner's mark
    QString idea = {};     // for a practice lesson's worked example

    static LessonText of(Lesson lesson);
    // The ladder's instructions, and the text of each rung, which the player sees as a "rule".
    // Followed exactly, they must never lose, in any language.
    static QString howToUseRules();
    static QString rung(Rung rung);
    // The same, where the coach quotes it.
    static QString cite(Rung rung);
};
