#pragma once

#include <QLineEdit>

class QStandardItemModel;

// Where a name is typed. Enter, or going elsewhere, keeps it; Esc does not. Known names are offered
// in a list below it, whose last row leads to the page of all players.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    void open(const QString &name, const QString &prompt, const QStringList &knownNames = {});
    // It stays open after each Enter, and passes on the text as it is, which may have many lines.
    void openForMany(const QString &prompt);
    void takeEnter();
    void finish(bool isKept);

signals:
    // Unless it stays open, it is closed first, and then at most one of the other two follows.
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
    void takeRow(const QModelIndex &row);

    QStandardItemModel *m_rows = nullptr;
    bool m_isOpen = false;
    bool m_takesMany = false;
    QString m_halfTyped;
};
