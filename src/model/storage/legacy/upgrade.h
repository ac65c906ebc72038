#pragma once

#include "model/storage/jsonpart.h"
#include "model/storage/saveformat.h"

// The only file of this folder that the rest of the program includes.

inline constexpr int firstFormatOfRecords = 5; // those before it kept totals

// Start over, in formats 5 and 6. Its id is the player's.
struct OldRestart : Record
{
    qint64 upTo = 0; // it hid all of the player's records up to this revision
};

// Migrates an older format to the current records. Every id is kept, or computed from the content,
// so two computers that migrate the same file get the same records.
class Upgrade
{
public:
    // Formats 1 to 4.
    static SaveData readTotals(const JsonPart &root);

    // Formats 5 and 6, where most records already have the current form.
    static bool isOldRecord(const QString &kind, const JsonPart &json);
    static bool isOldGuest(const QString &guest) { return guest == u"1" || guest == u"2"; }
    explicit Upgrade(SaveData &data);
    void readRecord(const QString &kind, const JsonPart &json);
    void finish(); // once every record of the file has been read

private:
    void readPass(const JsonPart &json, const Record &record);
    void addCourseResets();
    void addRemovals();

    SaveData &m_data;
    Table<OldRestart> m_restarts;
};

// Before an older file is merged with the known records, this takes out what would undo newer ones.
void leaveOutOutdated(ParsedSave &oldFile, const SaveData &known);
void leaveOutSmallerTallies(SaveData &other, const SaveData &known);
