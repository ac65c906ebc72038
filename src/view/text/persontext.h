#pragma once

#include "model/model.h"

#include <QCoreApplication>

// What is said of one person of the roster, and of what they have earned.
class PersonText
{
    Q_DECLARE_TR_FUNCTIONS(PersonText)

public:
    PersonText(const Model &model, Person person);

    // A guest goes by the date and time at which they played.
    static QString nameIn(const PlayerRecord &player);
    static QString guestLabel(const PlayerRecord &guest);
    static QString guestDate(const PlayerRecord &guest); // empty if it is not known
    QString name() const;
    QString earnings() const; // in sentences
    QString startOverQuestion() const;
    // Those files have to go too.
    QString removeQuestion(const QStringList &copies) const;
    // This person is a guest, and someone has just given that name.
    QString whoseQuestion(const QString &givenName) const;

private:
    QStringList inTheCourse() const;

    const Model &m_model;
    Person m_person;
};
