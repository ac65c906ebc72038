#pragma once

#include "model/model.h"

#include <QCoreApplication>

// Text about one player in the roster, and what they have earned.
class PersonText
{
    Q_DECLARE_TR_FUNCTIONS(PersonText)

public:
    PersonText(const Model &model, Person person);

    // A guest is identified by the date and time at which they played.
    static QString nameIn(const PlayerRecord &player);
    static QString guestLabel(const PlayerRecord &guest);
    static QString guestDate(const PlayerRecord &guest); // empty if it is not known
    QString name() const;
    QString earnings() const; // in sentences
    QString startOverQuestion() const;
    // Asks the player who just entered givenName whether they were this guest.
    QString wasThatYouQuestion(const QString &givenName) const;

private:
    QStringList courseProgress() const;

    const Model &m_model;
    Person m_person;
};
