#pragma once

#include "support/player.h"

// Steps on the Players screen. Each begins and ends at the game.

inline void editPlayers(const Player &player)
{
    player.activate();
    player.trigger("actionPlayers");
    player.click("editButton");
}

// As a screen reader hears them.
inline QStringList playerRows(const Player &player)
{
    player.activate();
    player.trigger("actionPlayers");
    QStringList rows = player.rows("playerList", Qt::AccessibleTextRole);
    player.trigger("actionBack");
    return rows;
}

// Presses removeButton or startOverButton for that player, and says Yes.
inline void confirmFor(const Player &player, const QString &name, const QString &button)
{
    editPlayers(player);
    player.pick(name);
    player.click(button);
    player.answerQuestion(true);
    player.trigger("actionBack");
}

inline QString saveBackup(const Player &player, const QString &fileName = "class.json")
{
    QString path = player.home() + '/' + fileName;
    editPlayers(player);
    player.click("saveCopyButton");
    player.chooseFile(path);
    player.trigger("actionBack");
    return path;
}

// Returns what the window says of it. The answer is for the question about bringing players back.
inline QString restoreBackup(const Player &player, const QString &path, bool answer = false)
{
    editPlayers(player);
    player.click("addCopyButton");
    player.chooseFile(path);
    if (!player.question().isEmpty())
        player.answerQuestion(answer);
    QString said = player.message();
    player.trigger("actionBack");
    return said;
}

inline QString restoreFile(const Player &player, const QByteArray &bytes)
{
    writeFile(player.home() + "/other.json", bytes);
    return restoreBackup(player, player.home() + "/other.json");
}

// As on a computer that has never run this version.
inline void startWithSave(Player &player, const QByteArray &file)
{
    player.quit();
    QFile::remove(player.path("session.json"));
    writeFile(player.path("save.json"), file);
    player.reopen();
}

// As a sync program does it, one way and then the other.
inline void syncComputers(const Player &first, const Player &second)
{
    first.storage->flush();
    second.storage->flush();
    writeFile(second.path("save.json"), contentsOf(first.path("save.json")));
    second.storage->flush();
    writeFile(first.path("save.json"), contentsOf(second.path("save.json")));
    first.storage->flush();
}
