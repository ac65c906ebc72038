#pragma once

#include "model/model.h"

#include <QAbstractListModel>

// Everyone in the roster. What a person has earned is looked up only when a view asks for it, so
// thousands of rows cost little.
class PlayerListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        NameRole = Qt::UserRole, // empty for a guest
        GuestCaptionRole,        // for a guest, a QStringList: the word "Guest", and a date
        PassedRulesRole,         // a QBitArray, with a bit for each of allRungs that is passed
        PassedPracticeRole,      // the same for the practice lessons
        StarsRole,               // the same for allLevels
        MedalRole,
    };

    explicit PlayerListModel(const Model &model);

    const QList<Person> &people() const { return m_people; }
    // Only those who match are listed.
    void setSearch(const QString &typed);
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();
    void updateAllRows();
    QBitArray passedBy(const Person &person, const QList<Lesson> &lessons) const;
    QBitArray starsOf(const Person &person) const;

    const Model &m_model;
    QList<Person> m_people;
    QString m_search;
};
