#include "view/widgets/question.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace {

// Enter and Esc both give the answer that changes nothing.
void askInABox(QWidget *asker, const QString &title, const QString &question,
               QMessageBox::StandardButton otherAnswer, const std::function<void()> &ifYes)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question,
                                QMessageBox::Yes | otherAnswer, asker->window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(otherAnswer);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, asker, ifYes);
    box->open();
}

} // namespace

void askFirst(QWidget *asker, const QString &title, const QString &question,
              const std::function<void()> &deed)
{
    askInABox(asker, title, question, QMessageBox::Cancel, deed);
}

void askYesOrNo(QWidget *asker, const QString &title, const QString &question,
                const std::function<void()> &ifYes)
{
    askInABox(asker, title, question, QMessageBox::No, ifYes);
}
