#pragma once

#include "view/widgets/cardlist.h"

// The list of players' cards. Whatever is typed in it becomes a search.
class PlayerList : public CardList
{
    Q_OBJECT

public:
    using CardList::CardList;

    QString search() const { return m_typed + m_preedit; }
    void clearSearch() { setSearch({}, {}); }

signals:
    void searchChanged();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    void setSearch(const QString &typed, const QString &preedit);

    QString m_typed;
    QString m_preedit; // what an input method is still composing
};
