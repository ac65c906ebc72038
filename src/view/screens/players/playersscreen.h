#pragma once

#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class PlayersScreen;
}

// Everyone whom the game knows, and how far each has come. One click seats a person. Whatever can
// take something away waits behind Edit.
class PlayersScreen : public Screen
{
    Q_OBJECT

public:
    // Whoever is chosen takes that seat.
    PlayersScreen(const Context &context, Seat seat);
    ~PlayersScreen() override;

    bool wantsWholeWidth() const override { return true; }
    void undo() override;

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;
    void setPaused(bool isPaused) override;

    void addButtons();
    void connectChoosing();
    void connectEditing();
    void fillList();
    void forgetStaleUndo(const SaveData &taken);
    QString nameOf(const Person &person) const;
    Person current() const;
    void makeCurrent(const Person &person);

    void choose();
    void setEditing(bool isEditing);
    void askForNewNames();
    void askForOtherName();
    void takeText(const QString &text);
    void addPlayers(const QString &list);
    void askToRename(const Person &person, const QString &name);
    void rename(const Person &person, const QString &name);
    void askToStartOver();
    void startOver(const Person &person, Change reset);
    void askToRemove();
    void remove(const Person &person, Change removal, const QStringList &copies);
    void chooseBackupPath();
    void writeBackup(const QString &path);
    void chooseBackupToRestore();
    void openBackup(const QString &path);
    void restore(const Backup &backup, bool bringsPlayersBack);
    void report(const LazyText &news);

    std::unique_ptr<Ui::PlayersScreen> m_ui;
    Seat m_seat;
    QList<Person> m_people; // as in the list
    bool m_isEditing = false;
    // What was done here, oldest first. It can be undone only while nothing else has happened to
    // anyone.
    QList<Change> m_undoings;
    std::optional<Person> m_beingRenamed;
    LazyText m_news; // of the last thing that was done here
};
