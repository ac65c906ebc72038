#pragma once

#include "model/storage/savefile.h"
#include "model/storage/writer.h"

#include <QMutex>
#include <QObject>

// The saved data as the game sees it. A change counts at once and is written by another thread,
// so a click never waits for the disk. Changes, not whole states, go to the file: "one more win"
// stays true whatever a second window has written meanwhile.
class Storage : public QObject
{
    Q_OBJECT

public:
    Storage(const QString &path, Writer &writer);
    ~Storage() override;

    SaveData data() const;
    void change(const SaveFile::Change &change);
    // Waits until every change has been written, or has failed to be.
    void flush();

signals:
    // Also after a write, which may have brought in another window's changes.
    void changed();
    // That saving fails is said only once.
    void troubled(const Trouble &trouble);

private:
    void writeChanges();
    void tell(const std::vector<Trouble> &troubles);

    const SaveFile m_file;
    Writer &m_writer;
    bool m_hasToldOfFailure = false;

    mutable QMutex m_mutex; // guards the next two, and is never held while the disk works
    SaveData m_written;
    std::vector<SaveFile::Change> m_unwritten;
};
