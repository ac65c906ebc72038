#pragma once

#include "model/storage/saveformat.h"

// The rule for merging two saves: for each id, keep the higher revision; on a tie, the removed one,
// and then the one whose text sorts last. So order, grouping and repetition make no difference.

template <typename Kind>
bool isLater(const Kind &record, const Kind &known)
{
    if (record.revision != known.revision)
        return record.revision > known.revision;
    if (record.isRemoved != known.isRemoved)
        return record.isRemoved;
    return record != known && lineOf(record) > lineOf(known);
}

// Returns whether the record was taken.
template <typename Kind>
bool mergeRecord(Table<Kind> &table, const Kind &record)
{
    const auto known = table.constFind(record.id);
    if (known != table.cend() && !isLater(record, *known))
        return false;
    addRecord(table, record);
    return true;
}

// Returns the records that were taken.
inline SaveData merge(SaveData &data, const SaveData &other)
{
    SaveData taken;
    forEachTable([&](auto table) {
        for (const auto &record : other.*table) {
            if (mergeRecord(data.*table, record))
                addRecord(taken.*table, record);
        }
    });
    return taken;
}
