#pragma once

#include <QObject>

#include <optional>

class QEventPoint;
class QTouchEvent;

// Qt makes a click of the first finger alone. So while a finger or a palm rests on the window, this
// makes one of every other tap; and whatever was resting does not click as it is lifted.
class MultiTouchFilter : public QObject
{
    Q_OBJECT

public:
    explicit MultiTouchFilter(QWidget *window);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    void follow(const QTouchEvent &event);
    void click(const QEventPoint &point, quint64 time);

    QWidget *m_window;
    std::optional<int> m_firstFinger;
    bool m_isFirstResting = false;
};
