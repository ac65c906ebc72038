#pragma once

#include "core/coach/lessons.h"
#include "view/widgets/panelbutton.h"

// One row of the lesson list.
class LessonButton : public PanelButton
{
    Q_OBJECT

public:
    struct State
    {
        Lesson lesson = Lesson::Win;
        int number = 0;
        QString note = {};
        bool isPassed = false;
        double shareDone = 0;
        bool isNext = false;
    };

    using PanelButton::PanelButton;

    void setState(const State &state);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRing(QPainter &painter, const QRectF &disc) const;
    void paintText(QPainter &painter, const QRectF &area, qreal em) const;

    State m_state;
};
