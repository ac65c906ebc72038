#include "model/storage/storage.h"

#include "model/storage/merge.h"
#include "model/words.h"

#include <QDir>

namespace {

void noteWhoCanBeRevived(const SaveData &copy, const SaveData &here, Arrival &arrival)
{
    for (const PlayerRecord &player : copy.players) {
        if (player.name.isEmpty())
            continue;
        const Restart then = copy.restarts.value(player.id);
        const bool hasStartedOver = here.restarts.value(player.id).upTo > then.upTo;
        const bool isRemoved = here.players.value(player.id).isRemoved;
        if (hasStartedOver)
            addRecord(arrival.revival.restarts, Restart{{player.id}, then.upTo});
        if (isRemoved)
            addRecord(arrival.revival.players, player);
        if (hasStartedOver || isRemoved)
            arrival.namesToRevive << player.name;
    }
    arrival.namesToRevive.removeDuplicates();
}

} // namespace

Storage::Storage(const QString &path)
    : m_path(path)
    , m_file(path)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1); // a thread that waits to expire would wake an idle program
    m_nextTry.setSingleShot(true);
    connect(&m_nextTry, &QTimer::timeout, this, &Storage::catchUp);

    bool needsWriting = false;
    m_data = m_file.open(needsWriting);
    m_highestRevision = m_data.highestRevision();
    if (needsWriting)
        catchUp();
}

Storage::~Storage()
{
    flush();
}

SaveData Storage::put(SaveData change)
{
    ++m_highestRevision;
    SaveData undoing;
    forEachTable([&](auto table) {
        for (auto &record : change.*table) {
            if (const auto *before = findRecord(m_data.*table, record.id))
                addRecord(undoing.*table, *before);
            else
                addRemoval(undoing.*table, record.id);
            if (!record.isRemoved || record.revision == 0)
                record.revision = m_highestRevision;
            addRecord(m_data.*table, record);
            addRecord(m_unsent.*table, record);
        }
    });
    for (const FinishedGame &game : std::as_const(change.games))
        m_data.openGames.remove(game.ends);
    emit changed(change);
    catchUp();
    return undoing;
}

void Storage::catchUp()
{
    m_isWriteWanted = true;
    startWrite();
}

void Storage::flush()
{
    catchUp();
    while (m_isWriting) { // finishing one write can start another
        m_writer.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Storage::startWrite()
{
    if (m_isWriting || !m_isWriteWanted)
        return;
    m_isWriting = true;
    m_isWriteWanted = false;
    m_writer.start([this, change = std::exchange(m_unsent, {})] {
        const Arrival arrival = m_file.update(change);
        QMetaObject::invokeMethod(
            this, [this, arrival] { finishWrite(arrival); }, Qt::QueuedConnection);
    });
}

void Storage::finishWrite(const Arrival &arrival)
{
    const QStringList warningsBefore = warnings();
    // Faults with no copy are found again at each try, for as long as they are there.
    if (!arrival.faults.inContent.isEmpty() || m_faults.copyPath.isEmpty())
        m_faults = arrival.faults;
    m_faults.inAccess = arrival.faults.inAccess;
    if (m_faults.inAccess)
        m_nextTry.start(WholeFile::msUntilNextTry);
    else
        m_nextTry.stop();
    m_conflictedCopies += arrival.conflictedCopies;

    takeFromFile(arrival);
    if (warnings() != warningsBefore)
        emit warningsChanged();
    m_isWriting = false;
    startWrite();
}

void Storage::takeFromFile(const Arrival &arrival)
{
    m_hasOldTotals = m_hasOldTotals || arrival.hasOldTotals;
    const SaveData taken = merge(m_data, arrival.taken);
    if (taken.size() == 0)
        return;
    m_data.dropSpentOpenGames();
    m_highestRevision = std::max(m_highestRevision, taken.highestRevision());
    emit changed(taken);
    emit merged(taken);
}

std::optional<Fault> Storage::saveCopy(const QString &path) const
{
    // Replacing the saved file from here could undo what another window has just written.
    if (QFileInfo(path) == QFileInfo(m_path))
        return Fault{QT_TRANSLATE_NOOP("Fault", "This is the game's own file: %1"), path};
    return WholeFile(path, largestSave).write(toJson(m_data));
}

Arrival Storage::addFromCopy(const QString &path)
{
    Arrival arrival;
    FileFaults &faults = arrival.faults;
    const std::optional<QByteArray> bytes = WholeFile(path, largestSave).read(faults.inAccess);
    SaveReading reading = fromJson(bytes.value_or(QByteArray()));
    if (!faults.inAccess && !bytes)
        faults.inAccess = Fault{QT_TRANSLATE_NOOP("Fault", "This file cannot be read: %1"), path};
    if (!faults.inAccess && reading.version > formatVersion)
        faults.inAccess =
            Fault{QT_TRANSLATE_NOOP("Fault", "A newer version of the game wrote %1"), path};
    if (faults.inAccess)
        return arrival;
    faults.inContent = reading.faults;
    faults.isNothingSound = reading.isSomeOtherFile();
    if (faults.isNothingSound)
        return arrival;

    reading.data.starts.clear(); // who sits here is not for a copy to say
    SaveData together = m_data;
    takeIn(reading, together, arrival);
    noteWhoCanBeRevived(reading.data, together, arrival);
    merge(m_unsent, arrival.taken);
    takeFromFile(arrival);
    emit warningsChanged();
    catchUp();
    return arrival;
}

QString Storage::damageInWords() const
{
    const QString cause = m_faults.contentInWords();
    const QString copy = QDir::toNativeSeparators(m_faults.copyPath);
    if (copy.isEmpty())
        return tr("The saved file is damaged. %1 It has been left as it is.").arg(cause);
    if (m_faults.isNothingSound) {
        return tr("The saved file was damaged. %1 Nothing in it could be read. It is set aside as "
                  "%2")
            .arg(cause, copy);
    }
    return tr("The saved file was damaged. %1 Whatever was sound has been kept, and the "
              "original is set aside as %2")
        .arg(cause, copy);
}

QStringList Storage::warnings() const
{
    QStringList list;
    if (!m_faults.inContent.isEmpty())
        list << damageInWords();
    if (m_faults.inAccess) {
        list << tr("You can play on, but the game cannot save. %1")
                    .arg(m_faults.inAccess->inWords());
    }
    if (!m_conflictedCopies.isEmpty()) {
        list << tr("A sync program left a copy beside the saved file. What it held has been added: "
                   "%1")
                    .arg(Words::excerpt(Words::list(m_conflictedCopies), 80));
    }
    if (m_hasOldTotals) {
        list << tr("That copy is from an older version, which kept only totals, so some games may "
                   "count twice. Where both had a total for the same two players, the larger "
                   "stands, as a rule.");
    }
    return list;
}

void Storage::forgetMendedFaults()
{
    if (!m_faults.inAccess)
        m_faults = {};
    m_conflictedCopies.clear();
    m_hasOldTotals = false;
}
