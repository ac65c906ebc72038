#pragma once

#include "view/screens/pagescreen.h"
#include "view/screens/players/playerlistmodel.h"

#include <memory>

namespace Ui {
class PlayersScreen;
}

// Lists all players and their progress. A click selects one. Actions that can remove data appear
// only after Edit is pressed.
class PlayersScreen : public PageScreen
{
    Q_OBJECT

public:
    // The chosen player takes that seat.
    PlayersScreen(const Context &context, Seat seat);
    ~PlayersScreen() override;

    ScreenState state() const override;
    void setActive(bool isActive) override;
    void undo() override;

private:
    void updateWidgets() override;

    void addButtons();
    void connectChoosing();
    void connectEditing();
    void clearUndo();
    QString nameOf(const Person &person) const;
    Person current() const;
    void makeCurrent(const Person &person);

    void choose();
    void setEditing(bool isEditing);
    void askForNewNames();
    void askForRename();
    void onTextEntered(const QString &text);
    void addPlayers(const QString &list);
    void askToRename(const Person &person, const QString &name);
    void rename(const Person &person, const QString &name);
    void askToStartOver();
    void startOver(const Person &person, const Change &reset);
    void askToRemove();
    void remove(const Person &person, Change removal, const QStringList &copies);
    void chooseBackupPath();
    void writeBackup(const QString &path);
    void chooseBackupToRestore();
    void openBackup(const QString &path);
    void restore(const Backup &backup, bool bringsPlayersBack);
    void report(const LazyText &text);

    std::unique_ptr<Ui::PlayersScreen> m_ui;
    Seat m_seat;
    PlayerListModel m_list;
    Person m_currentBeforeReset;
    bool m_isEditing = false;
    QUndoStack m_undoStack; // cleared when anything else happens to any player
    std::optional<Person> m_beingRenamed;
    LazyText m_report; // the result of the last action
};
