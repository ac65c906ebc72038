#pragma once

#include "core/coach/lessons.h"
#include "view/widgets/panelbutton.h"

// One row of the course's map.
class LessonButton : public PanelButton
{
    Q_OBJECT

public:
    struct Look
    {
        Lesson lesson = Lesson::Win;
        int number = 0;
        QString note = {};
        bool isPassed = false;
        double shareDone = 0;
        bool isNext = false;
    };

    using PanelButton::PanelButton;

    void setLook(const Look &look);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRing(QPainter &painter, const QRectF &disc) const;
    void paintWords(QPainter &painter, const QRectF &room, qreal em) const;

    Look m_look;
};
