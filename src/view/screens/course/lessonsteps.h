#pragma once

#include "core/coach/lessons.h"

#include <QWidget>

// A progress strip for one page of the lesson list. The current lesson shows its name, and passed
// ones show a tick.
class LessonSteps : public QWidget
{
    Q_OBJECT

public:
    struct State
    {
        QList<Lesson> lessons;
        QList<Lesson> passed;
        Lesson current = Lesson::Win;
    };

    using QWidget::QWidget;

    const State &state() const { return m_state; }
    void setState(const State &state);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString labelOf(Lesson lesson) const;
    void paintStep(QPainter &painter, const QRectF &area, Lesson lesson) const;

    State m_state;
};
