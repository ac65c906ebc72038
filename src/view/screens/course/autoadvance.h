#pragma once

#include <QTimer>

class Settings;

// Advances shortly after a right answer, so that the learner need not press Next.
class AutoAdvance : public QObject
{
    Q_OBJECT

public:
    AutoAdvance(const Settings &settings, QObject *parent);

    // It does not start for someone who has turned animation off, or who uses a screen reader.
    void start();
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }
    // Whether the key was meant for Next, and has come just too late. It would now play a cell.
    bool isTooLate(int key) const;

signals:
    void due();

private:
    const Settings &m_settings;
    QTimer m_timer;
    QTimer m_lateKeyTimer;
};
