#pragma once

#include "model/storage/savefile.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

// This window's records. A change counts at once, and another thread takes it to the SaveFile. Once
// the window is open, only that thread touches the file, so a click never waits for the disk.
class Storage : public QObject
{
    Q_OBJECT

public:
    explicit Storage(const QString &path);
    ~Storage() override;

    const QString &path() const { return m_path; }
    const SaveData &data() const { return m_data; }
    // Gives these records a new revision, and saves them together. Returns the change that would
    // undo this one. A removal may bring its own revision, and then it removes no later one.
    SaveData put(SaveData change);
    // Soon merges in whatever has been saved to the file from elsewhere. Each write does that too.
    void sync();
    // Waits until that has been done, and every change has been written or has failed to be.
    void flush();

    // Merges records from a backup, which keep their revisions.
    void add(const SaveData &records, bool hasOldTotals);

    // A fault is told for as long as it lasts or, if it has been mended, until it is forgotten.
    QStringList warnings() const;
    const FileErrors &errors() const { return m_errors; }
    void clearResolvedErrors();

signals:
    // These records are new or revised, by this window or from a file.
    void changed(const SaveData &change);
    // A file has brought these. It comes after changed.
    void merged(const SaveData &taken);
    void warningsChanged();

private:
    void takeFromFile(const MergeResult &result);
    void startWrite();
    void finishWrite(const MergeResult &result);
    QString damageText() const;

    QString m_path;
    SaveFile m_file; // the other thread's
    SaveData m_data;
    SaveData m_unsent;
    qint64 m_highestRevision = 0;
    FileErrors m_errors;
    QStringList m_conflictedCopies;
    bool m_hasOldTotals = false;

    QThreadPool m_writer;
    QTimer m_nextTry;
    bool m_isWriteWanted = false;
    bool m_isWriting = false;
};
