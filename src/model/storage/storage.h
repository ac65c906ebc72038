#pragma once

#include "model/storage/savefile.h"
#include "model/storage/writer.h"

#include <QMutex>
#include <QTimer>

#include <functional>

// The saved data as the game sees it. A change counts at once and is written by another thread,
// so a click never waits for the disk.
class Storage : public QObject
{
    Q_OBJECT

public:
    Storage(const QString &path, Writer &writer);
    ~Storage() override;

    SaveData data() const;
    void change(const std::function<void(SaveData &)> &edit);
    // Waits until every change has been written, or has failed to be.
    void flush();

signals:
    // Also after a write, which may have brought in another window's changes.
    void changed();
    // After each try at writing, with whatever was wrong.
    void tried(const std::optional<Damage> &damage, const std::optional<Failure> &failure);

private:
    void startWrite();
    void write();
    void finishWrite(const SaveFile::Report &report);

    const SaveFile m_file;
    Writer &m_writer;
    QTimer m_nextTry;
    std::atomic<bool> m_isQueued = false;

    // What is unsaved is the difference between two states, so it cannot pile up.
    mutable QMutex m_mutex; // guards the next three, and is never held while the disk works
    SaveData m_base;        // as the file was when last seen
    SaveData m_mine;
    bool m_isSaved = true;
};
