#pragma once

#include "view/screens/pagescreen.h"
#include "view/screens/players/backupprompts.h"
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
    bool paste(const Notation::ParseResult &board, const QString &text) override;

private:
    void updateWidgets() override;

    void addButtons();
    void connectChoosing();
    void connectEditing();
    void clearUndo();
    QString nameOf(const Person &person) const;
    Person current() const;
    QList<Person> selected() const;
    void onSearchChanged();
    BubbleText instructions() const;
    void makeCurrent(const Person &person);

    void choose();
    void setEditing(bool isEditing);
    void askForNewNames();
    void askForRename();
    void onTextEntered(const QString &text);
    bool previewList(const QString &pasted);
    void addPlayers(const QStringList &names);
    void copyProgress();
    void askToRename(const Person &person, const QString &name);
    void rename(const Person &person, const QString &name);
    void askToStartOver();
    void startOver(const Person &person, const Change &reset);
    void askToRemove();
    void remove(const QList<Person> &people, Change removals, const QStringList &copies);
    void report(const LazyText &text);

    std::unique_ptr<Ui::PlayersScreen> m_ui;
    Seat m_seat;
    PlayerListModel m_list;
    BackupPrompts m_backupPrompts;
    Person m_currentBeforeReset;
    bool m_isEditing = false;
    QUndoStack m_undoStack; // cleared when anything else happens to any player
    std::optional<Person> m_beingRenamed;
    LazyText m_report; // the result of the last action
};
