#pragma once

#include <QLineEdit>

// Where a name is typed. Enter, or going elsewhere, keeps it; Esc does not.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    void open(const QString &name, const QString &prompt);
    void finish(bool isKept);

signals:
    void closed(bool isKept);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    bool m_isOpen = false;
};
