#pragma once

#include <QWidget>

#include <functional>

// Like a QShortcut, it works wherever the focus is. But Orca 43 never sees a key that a shortcut
// takes, and so would finish each step's long sentence before it began the next.
class StepKey : public QObject
{
    Q_OBJECT

public:
    StepKey(Qt::Key key, QWidget *owner, std::function<void()> step);

protected:
    bool eventFilter(QObject *object, QEvent *event) override;

private:
    Qt::Key m_key;
    const QWidget *m_owner;
    std::function<void()> m_step;
};
