#pragma once

#include "model/players/backups.h"

#include <QCoreApplication>

// The players screen's messages after adding names or restoring a backup.
class PlayerReports
{
    Q_DECLARE_TR_FUNCTIONS(PlayerReports)

public:
    static QString ofNames(const Roster::Added &added);
    static QString ofRefusedBackup(const Backup &backup);
    static QString ofRestore(const std::optional<Backups::Counts> &added, bool hasLeftPlayersOut,
                             const QList<FileError> &errors);
    static QString bringBackQuestion(const QList<PlayerRecord> &players);
};
