#pragma once

#include "view/modes/mode.h"

#include <QList>

// The modes that are open, with the game at the bottom. Only the top one is in sight. Opening a
// mode covers it, and going back uncovers it, unchanged. The stack owns its modes.
class ModeStack : public QObject
{
    Q_OBJECT

public:
    ~ModeStack() override;

    Mode &top() const { return *m_modes.last(); }
    bool isEmpty() const { return m_modes.isEmpty(); }
    bool isAtGame() const { return m_modes.size() == 1; }

    // If a mode of the same kind is open already, it is closed first, with all that covers it.
    void open(Mode *mode);
    // The same, but the new mode takes the place of the top one.
    void replaceTop(Mode *mode);
    void goBack();
    void goBackToGame();
    // Wherever on the stack they are.
    void closeLearnersOwn();

signals:
    // Another mode is on top. It begins once this signal has been dealt with.
    void topChanged();

private:
    void close(Mode *mode);
    void keepOnly(qsizetype count);
    void showTop();

    QList<Mode *> m_modes;
    Mode *m_inSight = nullptr;
};
