#include "view/screens/players/backupprompts.h"

#include "view/screens/feedback.h"
#include "view/screens/players/playerreports.h"
#include "view/widgets/filedialogs.h"
#include "view/widgets/question.h"

#include <QDate>
#include <QDir>
#include <QWidget>

BackupPrompts::BackupPrompts(const Context &context, QWidget *screen)
    : m_context(context)
    , m_screen(screen)
{
}

void BackupPrompts::backUp()
{
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    const FileRequest request{tr("Back Up"), tr("Saved games (*.json)"), QStringLiteral("json")};
    askForFileToWrite(m_screen, m_context.settings, request,
                      m_screen->window()->windowTitle() + u' ' + today,
                      [this](const QString &path) { write(path); });
}

void BackupPrompts::write(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (const std::optional<FileError> error = m_context.model.backups.write(path))
        m_context.feedback.refuse(
            [error] { return tr("The backup cannot be saved. %1").arg(error->toText()); });
    else
        emit reported([shown] {
            return tr("Everyone's games and lessons are in this backup: %1").arg(shown);
        });
}

void BackupPrompts::restore()
{
    // The game's automatic copies have an extra suffix.
    const FileRequest request{tr("Restore"), tr("Saved games (*.json *.json.*)"), {}};
    askForFileToRead(m_screen, m_context.settings, request,
                     [this](const QString &path) { open(path); });
}

void BackupPrompts::open(const QString &path)
{
    const Backup backup = Backup::read(path);
    if (!backup.canBeRestored()) {
        emit reported([backup] { return PlayerReports::ofRefusedBackup(backup); });
        return;
    }
    const QList<PlayerRecord> removedOrReset = m_context.model.backups.clearedPlayersIn(backup);
    if (removedOrReset.isEmpty()) {
        mergeBackup(backup, true);
        return;
    }
    emit reported({});
    askYesOrNo(m_screen, tr("Restore"), PlayerReports::bringBackQuestion(removedOrReset),
               [this, backup](bool isYes) { mergeBackup(backup, isYes); });
}

void BackupPrompts::mergeBackup(const Backup &backup, bool bringsPlayersBack)
{
    const std::optional<Backups::Counts> added =
        m_context.model.backups.restore(backup, bringsPlayersBack);
    emit restored();
    emit reported([added, bringsPlayersBack, errors = backup.reading.errors] {
        return PlayerReports::ofRestore(added, !bringsPlayersBack, errors);
    });
}
