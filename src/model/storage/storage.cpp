#include "model/storage/storage.h"

#include "model/storage/merge.h"

Storage::Storage(const QString &path, Writer &writer)
    : m_file(path)
    , m_writer(writer)
{
    m_nextTry.setSingleShot(true);
    connect(&m_nextTry, &QTimer::timeout, this, &Storage::startWrite);

    const SaveFile::Report report = m_file.read();
    m_base = m_mine = report.data.value_or(SaveData());
    // The writer will meet the same trouble, and deals with it under the lock.
    if (report.damage || report.failure)
        change([](SaveData &) {});
}

Storage::~Storage()
{
    flush();
}

void Storage::flush()
{
    startWrite(); // one more try, if the last one failed
    m_writer.waitForDone();
}

SaveData Storage::data() const
{
    const QMutexLocker locker(&m_mutex);
    return m_mine;
}

void Storage::change(const std::function<void(SaveData &)> &edit)
{
    {
        const QMutexLocker locker(&m_mutex);
        edit(m_mine);
        m_isSaved = false;
    }
    startWrite();
    emit changed();
}

void Storage::startWrite()
{
    if (!m_isQueued.exchange(true)) // one write takes all the changes made before it begins
        m_writer.start([this] { write(); });
}

// Runs on the writer's thread.
void Storage::write()
{
    m_isQueued = false;
    QMutexLocker locker(&m_mutex);
    if (std::exchange(m_isSaved, true))
        return;
    const SaveData base = m_base;
    const SaveData mine = m_mine;

    locker.unlock();
    const SaveFile::Report report = m_file.update(base, mine);
    locker.relock();

    if (report.failure) {
        m_isSaved = false;
    } else {
        m_base = report.data.value();
        SaveData sent = mine;
        sent.repair = m_base.repair;           // it has been dealt with
        m_mine = merged(sent, m_mine, m_base); // the player may have gone on meanwhile
    }
    QMetaObject::invokeMethod(
        this, [this, report] { finishWrite(report); }, Qt::QueuedConnection);
}

void Storage::finishWrite(const SaveFile::Report &report)
{
    if (report.failure)
        m_nextTry.start(Writer::msUntilNextTry);
    else
        m_nextTry.stop();
    emit tried(report.damage, report.failure);
    emit changed();
}
