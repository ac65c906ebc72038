#include "model/storage/copies.h"

#include "model/players/names.h"
#include "model/storage/saveformat.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

// The saved file may be a link into a folder that is synced.
QFileInfo realFileOf(const QString &path)
{
    const QFileInfo info(path);
    return QFileInfo(info.exists() ? info.canonicalFilePath() : path);
}

QFileInfoList filesBeside(const QFileInfo &file, const QStringList &prefixes)
{
    QFileInfoList files = file.dir().entryInfoList(QDir::Files);
    files.removeIf([&prefixes](const QFileInfo &each) {
        const auto begins = [&each](const QString &start) {
            return each.fileName().startsWith(start);
        };
        return std::none_of(prefixes.begin(), prefixes.end(), begins);
    });
    return files;
}

// For a damaged file, where a name may be in a part that cannot be read as a record.
bool hasNameAsValue(const QString &text, const QString &name)
{
    static const QRegularExpression keyAndValue(
        uR"re((?i)"(?:name|first|second)"\s*:\s*"([^"]*)")re"_s);
    QStringList values;
    for (const QRegularExpressionMatch &match : keyAndValue.globalMatch(text))
        values.append(match.captured(1));
    return values.contains(name, Qt::CaseInsensitive);
}

bool mayContainPlayer(const QString &copy, const QString &name, const QList<Id> &players)
{
    std::optional<FileError> error;
    const QByteArray bytes = AtomicFile(copy, maxSaveSize).read(error).value_or(QByteArray());
    const QString text = decoded(bytes);
    const bool isLegible = !error && !text.contains(QChar::ReplacementCharacter);
    if (!isLegible)
        return true;
    const ParsedSave parsed = fromJson(bytes);
    if (!parsed.errors.isEmpty() && hasNameAsValue(text, name))
        return true;
    // It may be there in another spelling, or under a name that has been corrected since.
    const auto isThatPerson = [&](const PlayerRecord &player) {
        return !player.name.isEmpty()
               && (players.contains(player.id) || foldedName(player.name) == foldedName(name));
    };
    return std::any_of(parsed.data.players.cbegin(), parsed.data.players.cend(), isThatPerson);
}

} // namespace

QFileInfoList conflictedCopiesOf(const QString &path)
{
    const QFileInfo file = realFileOf(path);
    const QString base = file.completeBaseName();
    QStringList prefixes{base + u" ("_s,              // Dropbox and Nextcloud
                         base + u"_conflict-"_s,      // older versions of Nextcloud
                         base + u".sync-conflict-"_s, // Syncthing
                         base + u'-'};                // OneDrive, with the computer's name
    for (int digit = 1; digit <= 9; ++digit)
        prefixes << base + u' ' + QString::number(digit); // iCloud Drive
    QFileInfoList copies = filesBeside(file, prefixes);
    copies.removeIf([&file](const QFileInfo &copy) { return copy.suffix() != file.suffix(); });
    return copies;
}

QStringList findOldSavesWith(const QString &name, const QList<Id> &players, const QString &path)
{
    QStringList copies;
    for (const QFileInfo &file : {QFileInfo(path), realFileOf(path)}) {
        const QStringList prefixes{file.fileName() + u".older-"_s,
                                   file.fileName() + u".damaged-"_s};
        const QFileInfoList files = filesBeside(file, prefixes);
        for (const QFileInfo &copy : files) {
            const QString found = copy.canonicalFilePath();
            if (!copies.contains(found) && mayContainPlayer(found, name, players))
                copies.append(found);
        }
    }
    return copies;
}
