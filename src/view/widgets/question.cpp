#include "view/widgets/question.h"

#include <QMessageBox>

namespace {

// Enter and Esc both give the answer that changes nothing.
void askInABox(QWidget *asker, const QString &title, const QString &question,
               QMessageBox::StandardButton otherAnswer, const std::function<void(bool)> &onAnswer)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question,
                                QMessageBox::Yes | otherAnswer, asker->window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(otherAnswer);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, asker, [box, onAnswer] {
        onAnswer(box->standardButton(box->clickedButton()) == QMessageBox::Yes);
    });
    box->open();
}

} // namespace

void askFirst(QWidget *asker, const QString &title, const QString &question,
              const std::function<void()> &deed)
{
    askInABox(asker, title, question, QMessageBox::Cancel, [deed](bool isYes) {
        if (isYes)
            deed();
    });
}

void askYesOrNo(QWidget *asker, const QString &title, const QString &question,
                const std::function<void(bool isYes)> &onAnswer)
{
    askInABox(asker, title, question, QMessageBox::No, onAnswer);
}
