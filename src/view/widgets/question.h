#pragma once

#include <QString>

#include <functional>

class QWidget;

// Asks before something that cannot be undone, and does it only after a Yes.
void askFirst(QWidget *asker, const QString &title, const QString &question,
              const std::function<void()> &deed);
// For a question of fact. Closing the box counts as No.
void askYesOrNo(QWidget *asker, const QString &title, const QString &question,
                const std::function<void(bool isYes)> &onAnswer);
