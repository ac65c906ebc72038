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
        ParsedSave reading = {}; // left empty if the bytes are the remembered ones
        FileErrors errors = {};
    };

    explicit RecordFile(const QString &path);

    const AtomicFile &file() const { return m_file; }
    // The first read. A damaged or old file is not cached, so read() parses it again.
    SaveData open();
    Contents read() const;

    // The program has records that the file lacks.
    void markOutdated() { m_isOutdated = true; }
    bool isOutdated() const { return m_isOutdated; }
    bool hasChangedOnDisk() const;
    // Writes the data, unless the file is up to date. Any error is added to contents.errors.
    void write(const SaveData &data, Contents &contents);

private:
    AtomicFile m_file;
    std::optional<QByteArray> m_knownBytes;
    bool m_isOutdated = false;
};
