#pragma once

#include <QTimer>
#include <QWidget>

// Speaks through the screen reader, which ignores a changing label unless it has the focus.
// Things said together go out as one announcement, since a second would cut off the first.
class ScreenReader : public QWidget
{
    Q_OBJECT

public:
    explicit ScreenReader(QWidget *window);

    // Whether Qt notifies a screen reader when the focused button gets a new name.
    static bool announcesNameChanges();

    void say(const QString &sentence);
    // Goes to the front of the queue.
    void sayFirst(const QString &sentence);
    // Each is spoken once, when it appears, and even if a key is pressed first.
    void setWarnings(const QStringList &warnings);
    // Holds back what was just said for up to a second, because more is about to follow.
    void expectMore() { m_timer.start(1000); }

signals:
    void announced(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void speak();
    void announce(const QString &text);

    QStringList m_sentences;
    QStringList m_warnings; // queued sentences that a key press does not cancel
    QStringList m_currentWarnings;
    QTimer m_timer;
};
