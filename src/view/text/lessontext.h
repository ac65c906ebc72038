#pragma once

#include "core/coach/lessons.h"
#include "view/text/bubbletext.h"

#include <QCoreApplication>

// The text of one lesson, and of the five rules.
struct LessonText
{
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    static LessonText of(Lesson lesson);

    // Followed exactly, the rules must never lose, in any language.
    static QString howToUseRules();
    static QString rule(Rung rung);
    static QString numberedRule(Rung rung);
    static BubbleText briefRule(Rung rung);
    // How to use them, and then each rule on its own line.
    static QString allRules();

    QString name;
    BubbleText briefQuestion = {};
    QString question = {}; // for a screen reader; %1 is the learner's mark
    QString idea = {};     // for a practice lesson's worked example
};
