#pragma once

#include "core/coach/lessons.h"
#include "view/widgets/panelbutton.h"

// A lesson's picture, with its name below it.
class LessonButton : public PanelButton
{
    Q_OBJECT

public:
    struct State
    {
        Lesson lesson = Lesson::Win;
        bool isPassed = false;
        double shareDone = 0;
        bool isChosen = false;
    };

    explicit LessonButton(QWidget *parent);

    void setState(const State &state);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintProgress(QPainter &painter, const QRectF &disc) const;

    State m_state;
};
