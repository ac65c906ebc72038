#include "view/widgets/question.h"

#include <QMessageBox>

namespace {

// Enter and Esc both give the answer that loses nothing.
void showQuestionBox(QWidget *parent, const QString &title, const QString &question,
                     QMessageBox::StandardButton otherAnswer,
                     const std::function<void(bool)> &onAnswer)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question,
                                QMessageBox::Yes | otherAnswer, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(otherAnswer);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // In a Mac's own box, Esc can't press the button that Enter presses.
    box->setOption(QMessageBox::Option::DontUseNativeDialog);
#endif
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [box, onAnswer] {
        onAnswer(box->standardButton(box->clickedButton()) == QMessageBox::Yes);
    });
    box->open();
}

} // namespace

void confirm(QWidget *parent, const QString &title, const QString &question,
             const std::function<void()> &onConfirmed)
{
    showQuestionBox(parent, title, question, QMessageBox::Cancel, [onConfirmed](bool isYes) {
        if (isYes)
            onConfirmed();
    });
}

void askYesOrNo(QWidget *parent, const QString &title, const QString &question,
                const std::function<void(bool isYes)> &onAnswer)
{
    showQuestionBox(parent, title, question, QMessageBox::No, onAnswer);
}
