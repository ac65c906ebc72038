#include "view/widgets/question.h"

#include <QAbstractButton>
#include <QMessageBox>

void askFirst(QWidget *asker, const QString &title, const QString &question,
              const std::function<void()> &deed)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question,
                                QMessageBox::Yes | QMessageBox::Cancel, asker->window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, asker, deed);
    box->open();
}
