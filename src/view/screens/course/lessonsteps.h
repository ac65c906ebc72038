#pragma once

#include "core/coach/lessons.h"

#include <QWidget>

// The lessons of one page of the map, as steps on a way. The one in hand shows its name, and each
// that is passed a tick.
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
    void paintStep(QPainter &painter, const QRectF &place, Lesson lesson) const;

    State m_state;
};
