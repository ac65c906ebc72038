#pragma once

#include <QLineEdit>

class QStandardItemModel;

// A field for a name. Enter or losing the focus accepts exactly what was typed, and Esc cancels. A
// popup lists the known names that match, and what else can be done with the typed one.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    void open(const QString &name, const QString &prompt, const QStringList &knownNames = {});
    // It stays open after each Enter, and emits pasted() for a paste.
    void openForList(const QString &prompt);
    void submit();
    void finish(bool isKept);

signals:
    // Except after openForList(), closed comes first, then at most one of the next three.
    void closed();
    void entered(const QString &name);
    void renameRequested(const QString &name);
    void allPlayersRequested();
    void pasted(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    enum RowKind { Name, Rename, AllPlayers };

    void pasteFromClipboard();
    void createPopup();
    void onTextEdited(const QString &typed);
    void fillPopup(const QString &typed);
    void addRow(const QString &text, RowKind kind, const QString &name);
    QString takeText();
    void showKnownNames();
    void chooseRow(const QModelIndex &row);

    QStandardItemModel *m_rows = nullptr;
    QString m_oldName;
    QString m_typed; // what the popup's rows were chosen for
    QStringList m_knownNames;
    bool m_isTyping = false; // a key or an input method is changing the text
    bool m_isOpen = false;
    bool m_acceptsMany = false;
    QString m_preedit;
};
