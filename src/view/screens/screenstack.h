#pragma once

#include "view/screens/screen.h"

#include <QList>

// The modes that are open, with the game at the bottom. Only the top one is in sight. Opening a
// mode covers it, and going back uncovers it, unchanged. The stack owns its modes.
class ScreenStack : public QObject
{
    Q_OBJECT

public:
    ~ScreenStack() override;

    Screen &top() const { return *m_modes.last(); }
    bool isEmpty() const { return m_modes.isEmpty(); }
    bool isAtGame() const { return m_modes.size() == 1; }

    // If a mode of the same kind is open already, it is closed first, with all that covers it.
    void open(Screen *mode);
    // The same, but the new mode takes the place of the top one.
    void replaceTop(Screen *mode);
    void goBack();
    void goBackToGame();
    // Wherever on the stack they are.
    void closeLearnersOwn();

signals:
    // Another mode is on top. It begins once this signal has been dealt with.
    void topChanged();

private:
    void close(Screen *mode);
    void keepOnly(qsizetype count);
    void showTop();

    QList<Screen *> m_modes;
    Screen *m_inSight = nullptr;
};
