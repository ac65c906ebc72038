#include "model/storage/storage.h"

#include "model/storage/merge.h"
#include "model/textutils.h"

#include <QDir>

Storage::Storage(const QString &path)
    : m_path(path)
    , m_file(path)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1); // a thread that waits to expire would wake an idle program
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &Storage::sync);

    m_data = m_file.open();
    m_highestRevision = m_data.highestRevision();
    if (m_file.needsWriting())
        sync();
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
                addTombstone(undoing.*table, record.id);
            if (!record.isRemoved || record.revision == 0)
                record.revision = m_highestRevision;
            addRecord(m_data.*table, record);
            addRecord(m_unsent.*table, record);
        }
    });
    for (const FinishedGame &game : std::as_const(change.games))
        m_data.openGames.remove(game.openGameId);
    emit changed(change);
    sync();
    return undoing;
}

void Storage::sync()
{
    m_isWriteWanted = true;
    startWrite();
}

void Storage::flush()
{
    sync();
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
        const MergeResult result = m_file.update(change);
        QMetaObject::invokeMethod(
            this, [this, result] { finishWrite(result); }, Qt::QueuedConnection);
    });
}

void Storage::finishWrite(const MergeResult &result)
{
    const QStringList warningsBefore = warnings();
    // If no copy was kept, each attempt finds the errors again, so the old ones can be dropped.
    if (!result.errors.contentErrors.isEmpty() || m_errors.copyPath.isEmpty())
        m_errors = result.errors;
    m_errors.accessError = result.errors.accessError;
    if (m_errors.accessError)
        m_retryTimer.start(AtomicFile::retryDelayMs);
    else
        m_retryTimer.stop();
    m_conflictedCopies += result.conflictedCopies;

    applyMergeResult(result);
    if (warnings() != warningsBefore)
        emit warningsChanged();
    m_isWriting = false;
    startWrite();
}

void Storage::applyMergeResult(const MergeResult &result)
{
    m_hasOldTotals = m_hasOldTotals || result.hasOldTotals;
    const SaveData taken = merge(m_data, result.taken);
    if (taken.size() == 0)
        return;
    m_data.pruneOpenGames();
    m_highestRevision = std::max(m_highestRevision, taken.highestRevision());
    emit changed(taken);
    emit merged(taken);
}

void Storage::add(const SaveData &records, bool hasOldTotals)
{
    merge(m_unsent, records);
    applyMergeResult({.taken = records, .hasOldTotals = hasOldTotals});
    emit warningsChanged();
    sync();
}

QString Storage::damageText() const
{
    const QString cause = m_errors.contentErrorsText();
    const QString copy = QDir::toNativeSeparators(m_errors.copyPath);
    if (copy.isEmpty())
        return tr("The saved file is damaged. %1 It has been left as it is.").arg(cause);
    if (m_errors.isUnreadable) {
        return tr("The saved file was damaged. %1 Nothing in it could be read. It is set aside as "
                  "%2")
            .arg(cause, copy);
    }
    return tr("The saved file was damaged. %1 Everything readable has been kept, and the "
              "original is set aside as %2")
        .arg(cause, copy);
}

QStringList Storage::warnings() const
{
    QStringList list;
    if (!m_errors.contentErrors.isEmpty())
        list << damageText();
    if (m_errors.accessError) {
        list << tr("You can play on, but the game cannot save. %1")
                    .arg(m_errors.accessError->toText());
    }
    if (!m_conflictedCopies.isEmpty()) {
        list << tr("A sync program left a copy beside the saved file. What it held has been added: "
                   "%1")
                    .arg(TextUtils::excerpt(TextUtils::list(m_conflictedCopies), 80));
    }
    if (m_hasOldTotals) {
        list << tr("That copy is from an older version, which kept only totals, so some games may "
                   "count twice. Where both had a total for the same two players, the larger "
                   "stands, as a rule.");
    }
    return list;
}

void Storage::clearResolvedErrors()
{
    if (!m_errors.accessError)
        m_errors = {};
    m_conflictedCopies.clear();
    m_hasOldTotals = false;
}
