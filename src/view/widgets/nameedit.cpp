#include "view/widgets/nameedit.h"

#include "model/players/names.h"
#include "view/style/painting.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QStandardItemModel>

// What a row of the list puts in the field. For the last row, that is nothing.
constexpr int nameRole = Qt::UserRole;
constexpr int isNewPlayerRole = Qt::UserRole + 1;

NameEdit::NameEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setAlignment(Qt::AlignCenter);
    setMaxLength(1'000'000); // or Qt would cut a long list short, and say nothing
    connect(this, &QLineEdit::textEdited, this, &NameEdit::offerNewPlayer);
    hide();
}

void NameEdit::openForList(const QString &prompt)
{
    open({}, prompt);
    m_acceptsMany = true;
}

void NameEdit::open(const QString &name, const QString &prompt, const QStringList &knownNames)
{
    m_isOpen = true;
    m_acceptsMany = false;
    m_preedit.clear();
    setKnownNames(knownNames);
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    show();
    setFocus(); // first: Orca does not read a field whose caret moves before it gets the focus
    setText(name);
    selectAll();
    // Queued, so that the field has its geometry first.
    QMetaObject::invokeMethod(this, &NameEdit::showKnownNames, Qt::QueuedConnection);
}

void NameEdit::setKnownNames(const QStringList &names)
{
    delete completer();
    if (names.isEmpty())
        return;
    auto *nameCompleter = new QCompleter(this);
    m_rows = new QStandardItemModel(nameCompleter);
    const auto addRow = [this](const QString &text, const QString &name) {
        auto *row = new QStandardItem(text);
        row->setData(name, nameRole);
        row->setSizeHint({0, ems(this, 2.2)}); // tall enough for a finger
        m_rows->appendRow(row);
    };
    for (const QString &name : names)
        addRow(name, name);
    addRow(tr("All players…"), {});

    nameCompleter->setModel(m_rows);
    nameCompleter->setCompletionRole(nameRole);
    nameCompleter->setCaseSensitivity(Qt::CaseInsensitive);
    nameCompleter->popup()->setFont(font());
    nameCompleter->popup()->setAccessibleName(tr("Names used before"));
    setCompleter(nameCompleter);
    connect(nameCompleter, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            &NameEdit::chooseRow);
}

// Above the matching names, the first row says what Enter would do.
void NameEdit::offerNewPlayer(const QString &typed)
{
    if (!completer())
        return;
    if (m_rows->item(0)->data(isNewPlayerRole).toBool())
        m_rows->removeRow(0);
    const QString folded = foldedName(typed);
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        if (foldedName(m_rows->item(row)->data(nameRole).toString()) == folded)
            return; // a known name, or empty like the last row
    }
    auto *row = new QStandardItem(tr("New player: %1").arg(cleanName(typed)));
    row->setData(typed, nameRole);
    row->setData(true, isNewPlayerRole);
    row->setFont(boldFont(font()));
    row->setSizeHint(m_rows->item(0)->sizeHint());
    m_rows->insertRow(0, row);
}

void NameEdit::showKnownNames()
{
    if (!completer() || !m_isOpen)
        return;
    completer()->setCompletionPrefix({});
    completer()->complete();
}

void NameEdit::chooseRow(const QModelIndex &row)
{
    const QString name = row.data(nameRole).toString();
    setText(name);
    finish(!name.isEmpty());
    if (name.isEmpty())
        emit allPlayersRequested();
}

void NameEdit::submit()
{
    const QAbstractItemView *list = completer() ? completer()->popup() : nullptr;
    if (list && list->isVisible() && list->selectionModel()->hasSelection())
        chooseRow(list->currentIndex());
    else if (m_acceptsMany && !(text() + m_preedit).isEmpty())
        emit entered(takeText());
    else
        finish(true);
}

QString NameEdit::takeText()
{
    // A Korean syllable may still be in preedit. On commit(), fcitx5 drops it.
    const QString committed = text();
    const QString preedit = m_preedit;
    QGuiApplication::inputMethod()->commit();
    if (text() == committed && !preedit.isEmpty())
        insert(preedit);
    QString typed = text();
    m_preedit.clear();
    clear();
    return typed;
}

void NameEdit::finish(bool isKept)
{
    if (!m_isOpen)
        return;
    m_isOpen = false;
    const QString typed = takeText();
    if (completer())
        completer()->popup()->hide();
    clearFocus();
    hide();
    emit closed();
    if (isKept)
        emit entered(m_acceptsMany ? typed : cleanName(typed));
}

bool NameEdit::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept(); // or Esc would close the screen
        return true;
    }
    if (event->type() == QEvent::InputMethod)
        m_preedit = static_cast<QInputMethodEvent *>(event)->preeditString();
    if (event->type() == QEvent::MouseButtonRelease)
        showKnownNames();
    return QLineEdit::event(event);
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        submit();
    else if (event->key() == Qt::Key_Escape)
        finish(false);
    else if (event->key() == Qt::Key_Down)
        showKnownNames();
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
