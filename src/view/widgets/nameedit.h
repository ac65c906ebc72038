#pragma once

#include <QLineEdit>

// Where a name is typed. Enter, or going elsewhere, keeps it; Esc does not.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    void open(const QString &name, const QString &prompt);

signals:
    void closed(bool isKept);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void finish(bool isKept);

    bool m_isOpen = false;
};
