#pragma once

#include "model/storage/savefile.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

// This window's records. A change applies at once, and a worker thread writes it to the SaveFile.
// Once the window is open, only that thread touches the file, so a click never waits for the disk.
class Storage : public QObject
{
    Q_OBJECT

public:
    explicit Storage(const QString &path);
    ~Storage() override;

    const QString &path() const { return m_path; }
    const SaveData &data() const { return m_data; }
    // Gives these records a new revision, and saves them together. Returns the change that would
    // undo this one. A tombstone that has a revision keeps it, so it removes no later revision.
    SaveData put(SaveData change);
    // Merges changes made to the file elsewhere, in the background. Each write does that too.
    void sync();
    // Calls sync(), and waits until every change has been written or has failed.
    void flush();

    // Merges records from a backup, which keep their revisions.
    void add(const SaveData &records, bool hasOldTotals);

    // An error is reported while it lasts or, if it was repaired, until clearResolvedErrors().
    QStringList warnings() const;
    const FileErrors &errors() const { return m_errors; }
    void clearResolvedErrors();

signals:
    // These records are new or revised, by this window or from a file.
    void changed(const SaveData &change);
    // These records came from a file. Emitted after changed().
    void merged(const SaveData &taken);
    void warningsChanged();

private:
    void applyMergeResult(const MergeResult &result);
    void startWrite();
    void finishWrite(const MergeResult &result);
    QString damageText() const;

    QString m_path;
    SaveFile m_file; // used by the worker thread
    SaveData m_data;
    SaveData m_unsent;
    qint64 m_highestRevision = 0;
    FileErrors m_errors;
    QStringList m_conflictedCopies;
    bool m_hasOldTotals = false;

    QThreadPool m_writer;
    QTimer m_retryTimer;
    bool m_isWriteWanted = false;
    bool m_isWriting = false;
};
