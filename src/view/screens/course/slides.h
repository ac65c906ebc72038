#pragma once

#include "core/coach/lessons.h"
#include "view/screens/explanation.h"

// What the coach shows before a lesson's worked example, drawn on that example's board.
class Slides
{
    Q_DECLARE_TR_FUNCTIONS(Slides)

public:
    // Empty for most lessons.
    static Explanation of(Lesson lesson, const CoachText &coachText);

private:
    static Explanation whySideComesBeforeCorner(const CoachText &coachText);
    static Explanation trickThatBeatsOwl(const CoachText &coachText);
};
