#pragma once

#include "model/storage/storage.h"

// A prepared change to the saved records, which can be applied later and undone. The window
// prepares one before it asks "Are you sure?", so that Yes covers only what was known then.
class Change
{
public:
    Change(Storage &storage, SaveData records)
        : m_storage(&storage)
        , m_records(std::move(records))
    {
    }

    const SaveData &records() const { return m_records; }
    // It does nothing if the change has been applied already.
    void apply()
    {
        if (m_undo.isEmpty())
            m_undo = m_storage->put(m_records);
    }
    void undo() { m_storage->put(std::exchange(m_undo, {})); }

private:
    Storage *m_storage;
    SaveData m_records;
    SaveData m_undo;
};
