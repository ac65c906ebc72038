#pragma once

#include "model/storage/savedata.h"

#include <functional>

// Something about the saved file that the player should know.
struct Trouble
{
    enum Kind { Damaged, TooNew, Unreadable, ReadOnly, Locked, WriteFailed };

    Kind kind;
    QString path; // for Damaged, where the file is now
};

// The saved file on disk. Its functions wait for the disk, and never harm a file that is there.
class SaveFile
{
public:
    struct Report
    {
        std::optional<SaveData> data; // what the file holds now, if the job succeeded
        std::vector<Trouble> troubles;
    };
    using Change = std::function<void(SaveData &)>;

    explicit SaveFile(QString path);

    Report read() const;
    // Reads, changes and writes under a lock, so that another window's changes are kept too.
    // If there is no sound file to start from, it starts from the fallback.
    Report update(const std::vector<Change> &changes, const SaveData &fallback) const;

private:
    bool write(const SaveData &data) const;
    std::optional<QString> setAside() const;

    QString m_path;
};
