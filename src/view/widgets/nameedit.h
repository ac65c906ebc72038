#pragma once

#include <QLineEdit>

class QStandardItemModel;

// A field for a name. Enter or losing the focus accepts it, and Esc cancels. A popup lists the
// known names, and its last row opens the players screen.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    void open(const QString &name, const QString &prompt, const QStringList &knownNames = {});
    // It stays open after each Enter, and passes on the text as it is, which may have many lines.
    void openForList(const QString &prompt);
    void submit();
    void finish(bool isKept);

signals:
    // Except after openForList(), closed comes first, then at most one of the other two.
    void closed();
    void entered(const QString &name);
    void allPlayersRequested();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void setKnownNames(const QStringList &names);
    void offerNewPlayer(const QString &typed);
    QString takeText();
    void showKnownNames();
    void chooseRow(const QModelIndex &row);

    QStandardItemModel *m_rows = nullptr;
    bool m_isOpen = false;
    bool m_acceptsMany = false;
    QString m_preedit;
};
