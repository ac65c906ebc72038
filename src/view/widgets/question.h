#pragma once

#include <QString>

#include <functional>

class QWidget;

// Asks before something that cannot be undone, and does it only after a Yes.
void askFirst(QWidget *asker, const QString &title, const QString &question,
              const std::function<void()> &deed);
// The same for a question of fact, to which the other answer is No.
void askYesOrNo(QWidget *asker, const QString &title, const QString &question,
                const std::function<void()> &ifYes);
