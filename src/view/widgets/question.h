#pragma once

#include <QString>

#include <functional>

class QWidget;

// Asks before something that cannot be undone, and does it only after a Yes.
void confirm(QWidget *parent, const QString &title, const QString &question,
             const std::function<void()> &onConfirmed);
// For a question that is not a confirmation. Closing the box counts as No.
void askYesOrNo(QWidget *parent, const QString &title, const QString &question,
                const std::function<void(bool isYes)> &onAnswer);
