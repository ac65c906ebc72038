#include "view/screens/players/playerprompts.h"

#include "model/players/names.h"
#include "view/screens/feedback.h"
#include "view/screens/screenstack.h"
#include "view/text/gametext.h"
#include "view/text/persontext.h"
#include "view/widgets/question.h"

PlayerPrompts::PlayerPrompts(Model &model, ScreenStack &screens, Feedback &feedback,
                             QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_screens(screens)
    , m_feedback(feedback)
{
    connect(&model.course, &Course::interrupted, this, &PlayerPrompts::closeLesson);
    connect(&model.seats, &Seats::exchanged, this, &PlayerPrompts::reportSeatSwap);
    connect(&model.seats, &Seats::refused, this, [this](Roster::NameError error) {
        m_feedback.refuse([error] { return PlayerText::nameError(error); });
    });
}

void PlayerPrompts::selectPlayer(Seat seat, const Person &person,
                                 const std::function<void()> &onSelected)
{
    askAboutGuest(m_model.seats.selectPlayer(seat, person), onSelected);
}

void PlayerPrompts::selectPlayerByName(Seat seat, const QString &name,
                                       const std::function<void()> &onSelected)
{
    askAboutGuest(m_model.seats.selectPlayerByName(seat, name), onSelected);
}

void PlayerPrompts::askAboutGuest(const std::optional<GuestQuestion> &question,
                                  const std::function<void()> &onSelected)
{
    if (!question) {
        onSelected();
        return;
    }
    // The screen that asked may close before the answer comes, and onSelected belongs to it.
    const QPointer<Screen> asker = &m_screens.top();
    const auto answer = [this, question, asker, onSelected](bool isTheGuest) {
        m_model.seats.answer(*question, isTheGuest);
        if (asker)
            onSelected();
    };
    if (!m_canAsk) {
        answer(false);
        return;
    }
    QString name = question->name;
    if (question->newcomer.isGuest())
        name = PersonText(m_model, question->newcomer).name();
    askYesOrNo(&m_screens, tr("Was That You?"),
               PersonText(m_model, question->guest).wasThatYouQuestion(name), answer);
}

// Confirm first: renaming instead of switching player would give one child another's stars.
void PlayerPrompts::askToRename(Seat seat, const QString &name)
{
    if (isNameTooLong(name)) {
        m_feedback.refuse([] { return PlayerText::nameError(Roster::NameTooLong); });
        return;
    }
    const Person person = m_model.seats.personAt(seat);
    const QString question =
        tr("Change the name %1 to %2? The stars and lessons stay with this player.")
            .arg(PersonText(m_model, person).name(), PlayerText::bidiIsolated(name));
    confirm(&m_screens, tr("Rename"), question, [this, person, name] {
        // Another window may have removed this player, or added that name, in the meantime.
        const bool isNameFree = m_model.roster.findByName(name).value_or(person) == person;
        if (m_model.roster.isKnown(person) && isNameFree)
            m_model.roster.rename(person, name);
        else
            m_feedback.refuse(
                [] { return tr("The players have just changed. Please try again."); });
    });
}

void PlayerPrompts::askToResetScore()
{
    const QString question =
        tr("Reset the score for “%1”? It cannot be brought back. Your stars stay.")
            .arg(GameText::opponent(m_model.match.opponent()));
    confirm(&m_screens, tr("Reset Score"), question,
            [reset = m_model.match.prepareScoreReset()]() mutable { reset.apply(); });
}

void PlayerPrompts::reportSeatSwap(Seat seat)
{
    // If a guest has moved to that seat, the message names the other player.
    const Seat named = m_model.seats.nameAt(seat).isEmpty() ? other(seat) : seat;
    const QString name = PersonText(m_model, m_model.seats.personAt(named)).name();
    m_feedback.show([named, name] {
        if (named == Seat::Left)
            return tr("You swapped seats: %1 is now on the left.").arg(name);
        return tr("You swapped seats: %1 is now on the right.").arg(name);
    });
}

void PlayerPrompts::closeLesson(Course::Interruption why)
{
    if (!m_screens.closeLearnersScreens())
        return;
    if (why == Course::LearnerLeft)
        m_feedback.show([] { return tr("The player has changed, so the lesson has closed."); });
    else
        m_feedback.show([] { return tr("You have started over, so the lesson has closed."); });
}
