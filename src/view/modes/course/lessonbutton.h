#pragma once

#include "model/course.h"
#include "view/widgets/panelbutton.h"

// One row of the course's map.
class LessonButton : public PanelButton
{
    Q_OBJECT

public:
    LessonButton(int number, QWidget *parent);

    void setLesson(const QString &name, const QString &note, Course::Standing standing,
                   bool isNext);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont noteFont() const;

    int m_number;
    QString m_note;
    Course::Standing m_standing = Course::New;
    bool m_isNext = false;
};
