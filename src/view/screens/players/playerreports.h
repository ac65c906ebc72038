#pragma once

#include "model/model.h"

#include <QCoreApplication>

// The players screen's longer messages and questions.
class PlayerReports
{
    Q_DECLARE_TR_FUNCTIONS(PlayerReports)

public:
    static QString ofNames(const Roster::Added &added);
    static QString ofRefusedBackup(const Backup &backup);
    static QString ofRestore(const std::optional<Backups::Counts> &added, bool hasLeftPlayersOut,
                             const QList<FileError> &errors);
    // The copies are files that will be deleted too.
    static QString removeQuestion(const Model &model, const QList<Person> &people,
                                  const QStringList &copies);
    static QString bringBackQuestion(const QList<PlayerRecord> &players);
};
