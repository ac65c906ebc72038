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

void NameEdit::openForMany(const QString &prompt)
{
    open({}, prompt);
    m_takesMany = true;
}

void NameEdit::open(const QString &name, const QString &prompt, const QStringList &knownNames)
{
    m_isOpen = true;
    m_takesMany = false;
    m_halfTyped.clear();
    setKnownNames(knownNames);
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    show();
    setFocus(); // first: Orca does not read out a field whose caret has moved ahead of the focus
    setText(name);
    selectAll();
    // Later, when the field has been given its place.
    QMetaObject::invokeMethod(this, &NameEdit::showKnownNames, Qt::QueuedConnection);
}

void NameEdit::setKnownNames(const QStringList &names)
{
    delete completer();
    if (names.isEmpty())
        return;
    auto *offerer = new QCompleter(this);
    m_rows = new QStandardItemModel(offerer);
    const auto addRow = [this](const QString &text, const QString &name) {
        auto *row = new QStandardItem(text);
        row->setData(name, nameRole);
        row->setSizeHint({0, ems(this, 2.2)}); // tall enough for a finger
        m_rows->appendRow(row);
    };
    for (const QString &name : names)
        addRow(name, name);
    addRow(tr("All players…"), {});

    offerer->setModel(m_rows);
    offerer->setCompletionRole(nameRole);
    offerer->setCaseSensitivity(Qt::CaseInsensitive);
    offerer->popup()->setFont(font());
    offerer->popup()->setAccessibleName(tr("Names used before"));
    setCompleter(offerer);
    connect(offerer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            &NameEdit::takeRow);
}

// Above the names that begin alike, the first row says what Enter would do.
void NameEdit::offerNewPlayer(const QString &typed)
{
    if (!completer())
        return;
    if (m_rows->item(0)->data(isNewPlayerRole).toBool())
        m_rows->removeRow(0);
    const QString folded = foldedName(typed);
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        if (foldedName(m_rows->item(row)->data(nameRole).toString()) == folded)
            return; // it is a known name, or it is empty as the last row is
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

void NameEdit::takeRow(const QModelIndex &row)
{
    const QString name = row.data(nameRole).toString();
    setText(name);
    finish(!name.isEmpty());
    if (name.isEmpty())
        emit allPlayersRequested();
}

void NameEdit::takeEnter()
{
    const QAbstractItemView *list = completer() ? completer()->popup() : nullptr;
    if (list && list->isVisible() && list->selectionModel()->hasSelection())
        takeRow(list->currentIndex());
    else if (m_takesMany && !(text() + m_halfTyped).isEmpty())
        emit entered(takeText());
    else
        finish(true);
}

QString NameEdit::takeText()
{
    // A Korean syllable may be only half typed. Asked for it, fcitx5 drops it instead.
    const QString whole = text();
    const QString half = m_halfTyped;
    QGuiApplication::inputMethod()->commit();
    if (text() == whole && !half.isEmpty())
        insert(half);
    QString typed = text();
    m_halfTyped.clear();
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
        emit entered(m_takesMany ? typed : cleanName(typed));
}

bool NameEdit::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept(); // or it would leave the mode
        return true;
    }
    if (event->type() == QEvent::InputMethod)
        m_halfTyped = static_cast<QInputMethodEvent *>(event)->preeditString();
    if (event->type() == QEvent::MouseButtonRelease)
        showKnownNames();
    return QLineEdit::event(event);
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        takeEnter();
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
