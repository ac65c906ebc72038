#pragma once

#include <QTimer>

struct Context;

// Presses Next by itself after a moment of praise. It does so only after an answer by mouse or
// touch, with Animation on: someone who uses keys or a screen reader may be about to press Enter,
// and that must not answer the next task.
class AutoAdvance : public QObject
{
    Q_OBJECT

public:
    AutoAdvance(const Context &context, QObject *parent);

    // Call this after every move. It notes how the learner's move was made, and stops the timer.
    void onMove();
    void start();
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }

signals:
    void triggered();

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    const Context &m_context;
    QTimer m_timer;
    bool m_isHandlingClick = false;
    bool m_wasAnsweredByClick = false;
};
