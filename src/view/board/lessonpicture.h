#pragma once

#include "core/coach/lessons.h"

class QPainter;
class QRectF;
class QWidget;

// A small board with only the marks that matter. A green cell is where the learner should play.
// The picture of the final test is the medal.
void paintLessonPicture(QPainter &painter, const QRectF &square, Lesson lesson, Mark learner,
                        const QWidget &widget);
