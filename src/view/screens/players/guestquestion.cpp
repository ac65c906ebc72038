#include "view/screens/players/guestquestion.h"

#include "view/text/persontext.h"
#include "view/widgets/question.h"

#include <QWidget>

void askAboutGuest(QWidget *parent, Model &model, const std::optional<GuestQuestion> &question,
                   const std::function<void()> &whenSeated)
{
    if (!question) {
        whenSeated();
        return;
    }
    const auto answer = [&model, question, whenSeated](bool isTheGuest) {
        model.seats.answer(*question, isTheGuest);
        whenSeated();
    };
    const QString name = question->newcomer.isGuest() ? PersonText(model, question->newcomer).name()
                                                      : question->name;
    askYesOrNo(parent, PersonText::whoseTitle(),
               PersonText(model, question->guest).whoseQuestion(name), answer);
}
