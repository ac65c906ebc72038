#pragma once

#include "view/modes/mode.h"

#include <memory>

class QListWidgetItem;

namespace Ui {
class PlayersPanel;
}

// Everyone whom the game knows, and how far each has come.
class PlayersMode : public Mode
{
    Q_OBJECT

public:
    // Whoever is chosen takes that seat.
    PlayersMode(const Context &context, Seat seat);
    ~PlayersMode() override;

    void undo() override;

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    void followStorage();
    void fillList();
    QListWidgetItem *itemFor(const Person &person, qint64 games) const;
    QString nameOf(const Person &person) const;
    Person current() const;
    void makeCurrent(const Person &person);

    void choose();
    void askForNewName();
    void askForOtherName();
    void takeName(const QString &name);
    void addPlayer(const QString &name);
    void askToJoin(const Person &person, const Person &other);
    void rename(const Person &person, const QString &name);
    void startOver();
    void remove();
    void report(const Message &news);

    std::unique_ptr<Ui::PlayersPanel> m_ui;
    Seat m_seat;
    QList<Person> m_people; // as in the list
    QList<SaveData> &m_undoings;
    std::optional<Person> m_beingRenamed;
    Message m_news; // of the last thing that was done here
};
