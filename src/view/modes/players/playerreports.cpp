#include "view/modes/players/playerreports.h"

#include "model/players/names.h"
#include "model/words.h"
#include "view/text/personwords.h"
#include "view/text/playerwords.h"

namespace {

// A long list loses its end.
QString someOf(const QStringList &names)
{
    constexpr qsizetype mostNames = 8;
    QStringList shown;
    for (const QString &name : names.mid(0, mostNames))
        shown << PlayerWords::isolated(Words::excerpt(name, longestName));
    if (names.size() > mostNames)
        shown << QStringLiteral("… (%1)").arg(names.size());
    return Words::list(shown);
}

} // namespace

QString PlayerReports::ofNames(const Roster::Added &added)
{
    QStringList sentences;
    if (added.newNames.size() == 1)
        sentences << tr("Added: %1.").arg(someOf(added.newNames));
    else
        sentences << tr("Players added: %1.").arg(added.newNames.size());
    if (!added.knownNames.isEmpty())
        sentences << tr("Already there: %1.").arg(someOf(added.knownNames));
    if (added.objection) {
        sentences << tr("Not added: %1.").arg(someOf(added.refusedNames));
        sentences << PlayerWords::objection(*added.objection);
    }
    return Words::paragraph(sentences);
}

QString PlayerReports::ofRefusedBackup(const Backup &backup)
{
    QString why = tr("That file isn't a Tic-Tac-Toe backup.");
    if (backup.fault) {
        why = backup.fault->inWords();
    } else if (backup.reading.isBrokenJson) {
        why = tr("That file isn't a Tic-Tac-Toe backup, or it is damaged. %1")
                  .arg(backup.reading.faults.constFirst().inWords());
    }
    return tr("Nothing was added. %1").arg(why);
}

QString PlayerReports::ofRestore(const std::optional<Backups::Counts> &added,
                                 bool hasLeftPlayersOut, const QList<Fault> &faults)
{
    QStringList sentences;
    if (added) {
        sentences
            << tr("Added from the copy. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.")
                   .arg(added->players)
                   .arg(added->games)
                   .arg(added->lessons)
                   .arg(added->medals);
    } else if (hasLeftPlayersOut) {
        sentences << tr("Nothing was added.");
    } else {
        sentences << tr("Everything in that copy was here already.");
    }
    if (!faults.isEmpty()) {
        sentences << tr("The copy is damaged, so a part of it may be missing. %1")
                         .arg(FileFaults{faults}.contentInWords());
    }
    return Words::paragraph(sentences);
}

QString PlayerReports::comebackQuestion(const QList<PlayerRecord> &players)
{
    QStringList names;
    for (const PlayerRecord &player : players)
        names << (player.name.isEmpty() ? PersonWords::nameIn(player) : player.name);
    return tr("Since this copy was made, these players have been removed or have started over: %1. "
              "Bring back what they had?")
        .arg(someOf(names));
}
