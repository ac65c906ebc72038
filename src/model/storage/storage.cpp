#include "model/storage/storage.h"

Storage::Storage(const QString &path, Writer &writer)
    : m_file(path)
    , m_writer(writer)
{
    const SaveFile::Report report = m_file.read();
    m_written = report.data.value_or(SaveData());
    // The writer will meet the same trouble, and deals with it under the lock.
    if (!report.troubles.empty())
        change([](SaveData &) {});
}

Storage::~Storage()
{
    flush();
}

void Storage::flush()
{
    m_writer.start([this] { writeChanges(); }); // one more try for any that failed
    m_writer.waitForDone();
}

SaveData Storage::data() const
{
    const QMutexLocker locker(&m_mutex);
    SaveData data = m_written;
    for (const SaveFile::Change &change : m_unwritten)
        change(data);
    return data;
}

void Storage::change(const SaveFile::Change &change)
{
    {
        const QMutexLocker locker(&m_mutex);
        m_unwritten.push_back(change);
    }
    m_writer.start([this] { writeChanges(); });
    emit changed();
}

// Runs on the writer's thread. Changes that fail stay in the list, to go with the next one.
void Storage::writeChanges()
{
    QMutexLocker locker(&m_mutex);
    const std::vector<SaveFile::Change> changes = m_unwritten;
    const SaveData fallback = m_written;
    if (changes.empty())
        return;

    locker.unlock();
    const SaveFile::Report report = m_file.update(changes, fallback);
    locker.relock();

    if (report.data) {
        m_written = *report.data;
        m_unwritten.erase(m_unwritten.begin(), m_unwritten.begin() + std::ssize(changes));
    }
    QMetaObject::invokeMethod(
        this, [this, troubles = report.troubles] { tell(troubles); }, Qt::QueuedConnection);
}

void Storage::tell(const std::vector<Trouble> &troubles)
{
    for (const Trouble &trouble : troubles) {
        if (trouble.kind == Trouble::Damaged || !std::exchange(m_hasToldOfFailure, true))
            emit troubled(trouble);
    }
    emit changed();
}
