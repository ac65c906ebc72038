#include "model/storage/storage.h"

#include "model/storage/merge.h"

Storage::Storage(const QString &path, Writer &writer)
    : m_file(path)
    , m_writer(writer)
{
    m_nextTry.setSingleShot(true);
    connect(&m_nextTry, &QTimer::timeout, this, &Storage::startWrite);

    SaveFile::Report report = m_file.read();
    m_base = m_mine = std::move(report.data).value_or(SaveData());
    // The writer will meet the same trouble, and deals with it under the lock.
    if (report.damage || report.failure)
        catchUp();
}

Storage::~Storage()
{
    flush();
}

void Storage::flush()
{
    // The write that is under way, and then one for whatever is left.
    for (int write = 0; write < 2; ++write) {
        startWrite();
        m_writer.waitForDone();
        finishWrite();
    }
}

void Storage::change(const std::function<void(SaveData &)> &edit)
{
    edit(m_mine);
    catchUp();
    emit changed();
}

void Storage::catchUp()
{
    m_needsWrite = true;
    startWrite();
}

void Storage::startWrite()
{
    if (m_write.valid() || !std::exchange(m_needsWrite, false))
        return;
    m_sent = m_mine;
    auto report = std::make_shared<std::promise<SaveFile::Report>>();
    m_write = report->get_future();
    m_writer.start([this, report, base = m_base, mine = m_mine] {
        report->set_value(m_file.update(base, mine));
        QMetaObject::invokeMethod(this, &Storage::finishWrite, Qt::QueuedConnection);
    });
}

void Storage::finishWrite()
{
    // After a flush, this call may come for a write that is long finished.
    if (!m_write.valid() || m_write.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    SaveFile::Report report = m_write.get();
    if (report.failure) {
        m_needsWrite = true;
        m_nextTry.start(Writer::msUntilNextTry);
    } else {
        m_base = std::move(report.data).value();
        m_sent.repair = m_base.repair;           // the write has dealt with it
        m_mine = merged(m_sent, m_mine, m_base); // the player may have gone on meanwhile
        m_nextTry.stop();
        startWrite();
    }
    emit tried(report.damage, report.failure);
    emit changed();
}
