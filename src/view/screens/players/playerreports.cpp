#include "view/screens/players/playerreports.h"

#include "model/players/names.h"
#include "model/textutils.h"
#include "view/text/persontext.h"
#include "view/text/playertext.h"

#include <QFileInfo>

namespace {

// Truncates a long list.
QString someOf(const QStringList &names)
{
    constexpr qsizetype maxNames = 8;
    QStringList shown;
    for (const QString &name : names.mid(0, maxNames))
        shown << PlayerText::bidiIsolated(TextUtils::excerpt(name, maxNameLength));
    if (names.size() > maxNames)
        shown << QStringLiteral("… (%1)").arg(names.size());
    return TextUtils::list(shown);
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
    if (added.nameError) {
        sentences << tr("Not added: %1.").arg(someOf(added.refusedNames));
        sentences << PlayerText::nameError(*added.nameError);
    }
    return TextUtils::paragraph(sentences);
}

QString PlayerReports::ofRefusedBackup(const Backup &backup)
{
    QString why = tr("That file isn't a Tic-Tac-Toe backup.");
    if (backup.error) {
        why = backup.error->toText();
    } else if (backup.reading.isBrokenJson) {
        why = tr("That file isn't a Tic-Tac-Toe backup, or it is damaged. %1")
                  .arg(backup.reading.errors.constFirst().toText());
    }
    return tr("Nothing was added. %1").arg(why);
}

QString PlayerReports::ofRestore(const std::optional<Backups::Counts> &added,
                                 bool hasLeftPlayersOut, const QList<FileError> &errors)
{
    QStringList sentences;
    if (added) {
        sentences
            << tr("Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.")
                   .arg(added->players)
                   .arg(added->games)
                   .arg(added->lessons)
                   .arg(added->medals);
    } else if (hasLeftPlayersOut) {
        sentences << tr("Nothing was added.");
    } else {
        sentences << tr("Everything in that backup was here already.");
    }
    if (!errors.isEmpty()) {
        sentences << tr("The backup is damaged, so a part of it may be missing. %1")
                         .arg(FileErrors{errors}.contentErrorsText());
    }
    return TextUtils::paragraph(sentences);
}

QString PlayerReports::removeQuestion(const Model &model, const QList<Person> &people,
                                      const QStringList &copies)
{
    QStringList names;
    for (const Person &person : people)
        names << PersonText(model, person).name();
    QStringList parts;
    if (people.size() == 1) {
        parts << tr("Remove %1? Their name, scores, stars, lessons and medal will go.")
                     .arg(names.first());
        parts << PersonText(model, people.first()).earnings();
    } else {
        parts << tr("Remove these %1 players? Their names, scores, stars, lessons and medals will "
                    "go.")
                     .arg(people.size());
        parts << someOf(names);
    }

    QStringList fileNames;
    for (const QString &copy : copies)
        fileNames << QFileInfo(copy).fileName();
    if (!copies.isEmpty()) {
        parts << tr("These old copies of the saved file may hold the name too. They will be "
                    "deleted, and Undo cannot bring them back: %1")
                     .arg(TextUtils::list(fileNames));
    }
    return parts.join(QStringLiteral("\n\n"));
}

QString PlayerReports::bringBackQuestion(const QList<PlayerRecord> &players)
{
    QStringList names;
    for (const PlayerRecord &player : players)
        names << (player.name.isEmpty() ? PersonText::nameIn(player) : player.name);
    return tr("Since this backup was made, these players have been removed or have started over: "
              "%1. "
              "Bring back what they had?")
        .arg(someOf(names));
}
