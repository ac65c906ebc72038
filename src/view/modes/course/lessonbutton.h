#pragma once

#include "view/widgets/panelbutton.h"

// One row of the course's map.
class LessonButton : public PanelButton
{
    Q_OBJECT

public:
    LessonButton(int number, QWidget *parent);

    void setLesson(const QString &name, const QString &note, bool isPassed, double shareDone,
                   bool isNext);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont noteFont() const;

    int m_number;
    QString m_note;
    bool m_isPassed = false;
    double m_shareDone = 0;
    bool m_isNext = false;
};
