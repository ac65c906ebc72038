#pragma once

#include "core/coach/lessons.h"

#include <QWidget>

// The lessons of one page of the map, as steps on a way. The one in hand shows its name, and each
// that is passed a tick.
class LessonSteps : public QWidget
{
    Q_OBJECT

public:
    struct Look
    {
        QList<Lesson> lessons;
        QList<Lesson> passed;
        Lesson current = Lesson::Win;
    };

    using QWidget::QWidget;

    const Look &look() const { return m_look; }
    void setLook(const Look &look);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString labelOf(Lesson lesson) const;
    void paintStep(QPainter &painter, const QRectF &place, Lesson lesson) const;

    Look m_look;
};
