#pragma once

#include "model/storage/saveformat.h"

// One file of records: save.json or session.json. It remembers the bytes that it last read or
// wrote, so that an unchanged file is not parsed again.
class RecordFile
{
public:
    struct Contents
    {
        std::optional<QByteArray> bytes = {};
        SaveReading reading = {}; // left empty if the bytes are the remembered ones
        FileErrors errors = {};
    };

    explicit RecordFile(const QString &path);

    const AtomicFile &file() const { return m_file; }
    // The first read. A file that is damaged or old is not remembered, so read() meets it again.
    SaveData open();
    Contents read() const;

    // The program has records that the file lacks.
    void markOutdated() { m_isOutdated = true; }
    bool isOutdated() const { return m_isOutdated; }
    bool hasChangedOnDisk() const;
    // Replaces the contents, unless they are up to date. A fault is added to them.
    void write(const SaveData &data, Contents &contents);

private:
    AtomicFile m_file;
    std::optional<QByteArray> m_knownBytes;
    bool m_isOutdated = false;
};
