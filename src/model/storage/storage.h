#pragma once

#include "model/storage/savefile.h"
#include "model/storage/writer.h"

#include <QTimer>

#include <functional>
#include <future>

// The saved data as the game sees it. A change counts at once and is written by another thread,
// so a click never waits for the disk. That thread works on copies, and so needs no mutex.
class Storage : public QObject
{
    Q_OBJECT

public:
    Storage(const QString &path, Writer &writer);
    ~Storage() override;

    const SaveData &data() const { return m_mine; }
    void change(const std::function<void(SaveData &)> &edit);
    // Soon brings in what another window has saved. Any change does that too.
    void catchUp();
    // Waits until every change has been written, or has failed to be.
    void flush();

signals:
    // Also after a write, which may have brought in another window's changes.
    void changed();
    // After each try at writing, with whatever was wrong.
    void tried(const std::optional<Damage> &damage, const std::optional<Failure> &failure);

private:
    void startWrite();
    void finishWrite();

    const SaveFile m_file;
    Writer &m_writer;
    QTimer m_nextTry;
    std::future<SaveFile::Report> m_write; // valid while one is under way

    // What is unsaved is the difference between two states, so it cannot pile up.
    SaveData m_base; // as the file was when last seen
    SaveData m_sent; // to the write that is under way
    SaveData m_mine;
    bool m_needsWrite = false;
};
