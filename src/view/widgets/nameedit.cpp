#include "view/widgets/nameedit.h"

#include "model/lineup.h"

#include <QGuiApplication>
#include <QKeyEvent>

NameEdit::NameEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setObjectName("nameEdit");
    setAlignment(Qt::AlignCenter);
    hide();
}

void NameEdit::open(const QString &name, const QString &prompt)
{
    m_isOpen = true;
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    show();
    setFocus(); // first: Orca does not read out a field whose caret has moved ahead of the focus
    setMaxLength(longestName);
    setText(name);
    selectAll();
}

void NameEdit::finish(bool isKept)
{
    if (!std::exchange(m_isOpen, false))
        return;
    QGuiApplication::inputMethod()->commit(); // a Korean syllable may be only half typed
    clearFocus();
    hide();
    emit closed(isKept);
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter || event->key() == Qt::Key_Escape)
        finish(isEnter);
    else
        QLineEdit::keyPressEvent(event);
    event->accept(); // no key goes on to the board
}

void NameEdit::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    // A menu or another window borrows the focus only for a while.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish(true);
}
