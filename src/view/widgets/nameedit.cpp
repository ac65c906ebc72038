#include "view/widgets/nameedit.h"

#include "model/players/names.h"
#include "model/players/pastedtable.h"
#include "view/style/painting.h"
#include "view/text/playertext.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStandardItemModel>

constexpr int nameRole = Qt::UserRole;
constexpr int kindRole = Qt::UserRole + 1;
// QCompleter shows the rows that start with the field's text. The rows are already the right ones,
// so each has that text in this role.
constexpr int completionRole = Qt::UserRole + 2;

NameEdit::NameEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setAlignment(Qt::AlignCenter);
    setMaxLength(maxPastedLength + 1); // so that a longer paste is refused, not cut short
    connect(this, &QLineEdit::textEdited, this, &NameEdit::onTextEdited);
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
    m_oldName = name;
    m_knownNames = knownNames;
    createPopup();
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    show();
    setFocus(); // first: Orca does not read a field whose caret moves before it gets the focus
    setText(name);
    selectAll();
    // Queued, so that the field has its geometry first.
    QMetaObject::invokeMethod(this, &NameEdit::showKnownNames, Qt::QueuedConnection);
}

void NameEdit::createPopup()
{
    delete completer();
    if (m_knownNames.isEmpty())
        return;
    auto *nameCompleter = new QCompleter(this);
    m_rows = new QStandardItemModel(nameCompleter);
    fillPopup({});
    nameCompleter->setModel(m_rows);
    nameCompleter->setCompletionRole(completionRole);
    nameCompleter->popup()->setFont(font());
    nameCompleter->popup()->setAccessibleName(tr("Names used before"));
    setCompleter(nameCompleter);
    connect(nameCompleter, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            &NameEdit::chooseRow);
}

// A paste can come by key, menu, middle click or drop, so it is whatever is not typing.
void NameEdit::onTextEdited(const QString &typed)
{
    if (m_acceptsMany && !m_isTyping)
        emit pasted(typed);
    else if (completer())
        fillPopup(typed);
}

void NameEdit::fillPopup(const QString &typed)
{
    m_typed = typed;
    m_rows->clear();
    const QString name = cleanName(typed.left(maxStoredNameLength + 1));
    const QString folded = foldedName(name);
    bool isKnown = false;
    for (const QString &knownName : std::as_const(m_knownNames)) {
        if (!matchesSearch(knownName, typed.left(maxStoredNameLength)))
            continue;
        addRow(knownName, Name, knownName);
        isKnown = isKnown || foldedName(knownName) == folded;
    }

    const QString shown = PlayerText::bidiIsolated(name);
    if (name.isEmpty()) {
        addRow(tr("All players…"), AllPlayers, {});
    } else {
        if (!isKnown)
            addRow(tr("New player: %1").arg(shown), Name, name);
        const bool isSomeoneElse = isKnown && folded != foldedName(m_oldName);
        if (!m_oldName.isEmpty() && name != m_oldName && !isSomeoneElse)
            addRow(tr("Rename %1 to %2").arg(PlayerText::bidiIsolated(m_oldName), shown), Rename,
                   name);
    }
}

void NameEdit::addRow(const QString &text, RowKind kind, const QString &name)
{
    auto *row = new QStandardItem(text);
    row->setData(name, nameRole);
    row->setData(kind, kindRole);
    row->setData(m_typed.isEmpty() ? name : m_typed, completionRole);
    row->setSizeHint({0, ems(this, 2.2)}); // tall enough for a finger
    m_rows->appendRow(row);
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
    if (!m_isOpen)
        return;
    const QString name = row.data(nameRole).toString();
    const int kind = row.data(kindRole).toInt();
    setText(name);
    finish(kind == Name);
    if (kind == Rename)
        emit renameRequested(name);
    else if (kind == AllPlayers)
        emit allPlayersRequested();
}

void NameEdit::submit()
{
    const QAbstractItemView *list = completer() ? completer()->popup() : nullptr;
    if (list && list->isVisible() && list->selectionModel()->hasSelection())
        chooseRow(list->currentIndex());
    else if (m_acceptsMany && !(text() + m_preedit).isEmpty())
        emit entered(cleanName(takeText()));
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
        emit entered(cleanName(typed));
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
    const bool isKey = event->type() == QEvent::KeyPress
                       && !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste);
    const QScopedValueRollback typing(m_isTyping, isKey || event->type() == QEvent::InputMethod);
    return QLineEdit::event(event);
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        submit();
    else if (event->key() == Qt::Key_Escape)
        finish(false);
    else if (event->matches(QKeySequence::Paste))
        pasteFromClipboard();
    else if (event->key() == Qt::Key_Down)
        showKnownNames();
    else
        QLineEdit::keyPressEvent(event);
    event->accept(); // no key goes on to the board
}

// QLineEdit takes seconds to insert a very long text, so a long list never enters the field.
void NameEdit::pasteFromClipboard()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (m_acceptsMany && text.size() > maxStoredNameLength)
        emit pasted(text);
    else
        insert(text.left(maxStoredNameLength + 1));
}

void NameEdit::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_acceptsMany) {
        QLineEdit::contextMenuEvent(event);
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction *paste = menu->addAction(tr("Paste"));
    paste->setObjectName("actionPasteList");
    connect(paste, &QAction::triggered, this, &NameEdit::pasteFromClipboard);
    menu->popup(event->globalPos());
}

void NameEdit::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    // A menu or another window borrows the focus only for a while.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish(true);
}
