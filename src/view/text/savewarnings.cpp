#include "view/text/savewarnings.h"

#include "model/gamemodel.h"
#include "model/storage/settings.h"
#include "model/storage/storage.h"
#include "view/text/prose.h"

#include <QDir>

namespace {

QString shortened(const QString &value)
{
    constexpr int longest = 24;
    const QString line = value.simplified();
    return line.size() > longest ? line.first(longest) + u'…' : line;
}

} // namespace

SaveWarnings::SaveWarnings(const Storage &storage, const Settings &settings, const GameModel &game,
                           QObject *parent)
    : QObject(parent)
{
    connect(&storage, &Storage::tried, this, &SaveWarnings::noteSave);
    connect(&settings, &Settings::tried, this, &SaveWarnings::notePreferences);
    connect(&game, &GameModel::restarted, this, &SaveWarnings::forgetDamage);
}

void SaveWarnings::noteSave(const std::optional<Damage> &damage,
                            const std::optional<Failure> &failure)
{
    // Damage with no copy is found again at each try, for as long as it is there.
    const bool wasCopied = m_save.damage && !m_save.damage->copyPath.isEmpty();
    replace(m_save, {damage || !wasCopied ? damage : m_save.damage, failure});
}

void SaveWarnings::notePreferences(const std::optional<Damage> &damage,
                                   const std::optional<Failure> &failure)
{
    replace(m_preferences, {damage ? damage : m_preferences.damage, failure});
}

void SaveWarnings::forgetDamage()
{
    if (!m_save.failure)
        replace(m_save, {});
    replace(m_preferences, {{}, m_preferences.failure});
}

void SaveWarnings::replace(Trouble &trouble, const Trouble &now)
{
    const QStringList before = warnings();
    trouble = now;
    const QStringList after = warnings();
    if (after != before)
        emit changed();
    for (const QString &warning : after) {
        if (!before.contains(warning))
            emit warned(warning);
    }
}

QStringList SaveWarnings::warnings() const
{
    QStringList list;
    if (const std::optional<Damage> &damage = m_save.damage) {
        const QString copy = QDir::toNativeSeparators(damage->copyPath);
        list << (copy.isEmpty() ? tr("The saved file is damaged. %1 It has been left as it is.")
                                      .arg(describe(damage->flaws))
                                : tr("The saved file was damaged. %1 Whatever was sound has been "
                                     "kept, and the original is set aside as %2")
                                      .arg(describe(damage->flaws), copy));
    }
    if (m_save.failure)
        list << tr("You can play on, but the game cannot save. %1").arg(describe(*m_save.failure));
    if (const std::optional<Damage> &damage = m_preferences.damage) {
        list << tr("A preference was not understood. %1 The file is %2")
                    .arg(describe(damage->flaws), QDir::toNativeSeparators(damage->path));
    }
    // One cause is told once.
    if (m_preferences.failure && m_preferences.failure != m_save.failure)
        list << tr("Your preferences cannot be saved. %1").arg(describe(*m_preferences.failure));
    return list;
}

// A file can have any number of flaws. The first few are told, and the rest by their sections.
QString SaveWarnings::describe(const QList<Flaw> &flaws)
{
    constexpr int told = 2;
    QStringList sentences;
    QStringList sections;
    for (const Flaw &flaw : flaws) {
        const QString section =
            flaw.part.isEmpty() ? QStringLiteral("save.json") : flaw.part.section(u'.', 0, 0);
        if (sentences.size() < told)
            sentences << describe(flaw);
        else if (!sections.contains(section))
            sections << section;
    }
    if (!sections.isEmpty())
        sentences << tr("More is wrong in: %1.").arg(Prose::list(sections));
    return Prose::paragraph(sentences);
}

QString SaveWarnings::describe(const Flaw &flaw)
{
    const QString value = shortened(flaw.value);
    switch (flaw.kind) {
    case Flaw::TooBig:
        return tr("It is over the size limit.");
    case Flaw::NotJson:
        return tr("It stops being JSON at line %1.").arg(value);
    case Flaw::UnknownPart:
        return tr("“%1” is not a known part, or is there twice.")
            .arg(flaw.part.isEmpty() ? value : flaw.part + u'.' + value);
    case Flaw::NotASection:
        return tr("%1 should be a section in { }, not “%2”.").arg(flaw.part, value);
    case Flaw::NotAList:
        return tr("%1 should be a list in [ ], not “%2”.").arg(flaw.part, value);
    case Flaw::NotACount:
        return tr("%1 should be a whole number from 0 to 2147483647, not “%2”.")
            .arg(flaw.part, value);
    case Flaw::NotAChoice:
        return tr("%1 should be one of %3, not “%2”.")
            .arg(flaw.part, value, Prose::list(flaw.choices));
    case Flaw::NotAName:
        return tr("%1 should be a name of at most %3 letters, not “%2”.")
            .arg(flaw.part, value, QString::number(longestName));
    case Flaw::NotADate:
        return tr("%1 should be a time such as 2026-12-31T18:30:00Z, not “%2”.")
            .arg(flaw.part, value);
    case Flaw::NotFinished:
        return tr("%1 has a game that is not finished.").arg(flaw.part);
    case Flaw::IllegalMove:
        return tr("%1 has an illegal move, “%2”.").arg(flaw.part, value);
    case Flaw::ImpossibleTask:
        return tr("%1 has an impossible task, “%2”.").arg(flaw.part, value);
    case Flaw::TooMany:
        return tr("%1 has too many entries.").arg(flaw.part);
    }
    Q_UNREACHABLE();
}

QString SaveWarnings::describe(const Failure &failure)
{
    const QString path = QDir::toNativeSeparators(failure.path);
    switch (failure.kind) {
    case Failure::TooNew:
        return tr("A newer version of the game wrote %1").arg(path);
    case Failure::TooBig:
        return tr("This file is over the size limit: %1").arg(path);
    case Failure::NotAFile:
        return tr("This is not a regular file, so it cannot be read: %1").arg(path);
    case Failure::BrokenLink:
        return tr("This link leads nowhere: %1").arg(path);
    case Failure::Unreadable:
        return tr("This file cannot be read: %1").arg(path);
    case Failure::ReadOnlyFile:
        return tr("This file is read-only: %1").arg(path);
    case Failure::ReadOnlyFolder:
        return tr("It may not write in the folder %1").arg(path);
    case Failure::NotAFolder:
        return tr("This should be a folder, but is not: %1").arg(path);
    case Failure::DiskFull:
        return tr("The disk may be full at %1").arg(path);
    case Failure::Locked:
        return tr("Another window is holding %1").arg(path);
    case Failure::StuckLock:
        return tr("It cannot replace this lock file, so please delete it: %1").arg(path);
    case Failure::Other:
        return tr("The system says “%2” about %1").arg(path, failure.detail);
    }
    Q_UNREACHABLE();
}
