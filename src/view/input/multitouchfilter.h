#pragma once

#include <QObject>

#include <optional>

class QEventPoint;
class QTouchEvent;

// Qt turns only the first finger into a click. While a finger or palm rests on the window, this
// turns other taps into clicks, and stops the resting one from clicking when it lifts.
class MultiTouchFilter : public QObject
{
    Q_OBJECT

public:
    explicit MultiTouchFilter(QWidget *window);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    void trackTouch(const QTouchEvent &event);
    void click(const QEventPoint &point, quint64 time);

    QWidget *m_window;
    std::optional<int> m_firstFinger;
    bool m_isFirstResting = false;
};
