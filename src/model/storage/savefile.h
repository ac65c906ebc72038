#pragma once

#include "model/storage/savedata.h"
#include "model/storage/smallfile.h"

// The saved file on disk. Its functions wait for the disk, and never harm a file that is there.
class SaveFile
{
public:
    struct Report
    {
        std::optional<SaveData> data = {}; // what the file holds now
        std::optional<Damage> damage = {};
        std::optional<Failure> failure = {};
    };

    explicit SaveFile(const QString &path);

    Report read() const;
    // Brings in what has changed from base to mine. It reads and writes under a lock, so that
    // another window's changes are kept too.
    Report update(const SaveData &base, const SaveData &mine) const;

private:
    Report understand(const SmallFile::Contents &contents) const;
    std::optional<Failure> keepCopy(const std::optional<QByteArray> &bytes, Damage &damage) const;

    SmallFile m_file;
};
