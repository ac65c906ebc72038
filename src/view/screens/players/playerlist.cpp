#include "view/screens/players/playerlist.h"

#include "model/players/names.h"

#include <QKeyEvent>

void PlayerList::setSearch(const QString &typed, const QString &preedit)
{
    const QString before = search();
    m_typed = typed.left(maxNameLength);
    m_preedit = preedit;
    if (search() != before)
        emit searchChanged();
}

// Esc first clears the search, and only then closes the screen.
bool PlayerList::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && !search().isEmpty()
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return CardList::event(event);
}

void PlayerList::keyPressEvent(QKeyEvent *event)
{
    const bool isSearching = !search().isEmpty();
    const bool isLetter =
        !cleanName(event->text()).isEmpty() && event->modifiers() != Qt::ControlModifier;
    if (isLetter || (isSearching && event->key() == Qt::Key_Space))
        setSearch(m_typed + event->text(), {});
    else if (isSearching && event->key() == Qt::Key_Backspace)
        setSearch(search().chopped(1), {});
    else if (isSearching && event->key() == Qt::Key_Escape)
        clearSearch();
    else
        CardList::keyPressEvent(event);
}

void PlayerList::inputMethodEvent(QInputMethodEvent *event)
{
    setSearch(m_typed + event->commitString(), event->preeditString());
}

// In these two, a list turns input methods off unless its current item can be edited.
void PlayerList::focusInEvent(QFocusEvent *event)
{
    CardList::focusInEvent(event);
    setAttribute(Qt::WA_InputMethodEnabled);
}

void PlayerList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    CardList::currentChanged(current, previous);
    setAttribute(Qt::WA_InputMethodEnabled);
}
