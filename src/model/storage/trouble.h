#pragma once

#include <QStringList>

// What the player should know about a file. The view puts it into words.

// Why a file cannot be read or written.
struct Failure
{
    enum Kind {
        TooNew,
        TooBig,
        NotAFile,
        BrokenLink,
        Unreadable,
        ReadOnlyFile,
        ReadOnlyFolder,
        NotAFolder,
        DiskFull,
        Locked,
        StuckLock,
        Other,
    };

    Kind kind;
    QString path;        // of the thing that is to blame
    QString detail = {}; // for Other, in the system's words

    bool operator==(const Failure &) const = default;
};

// Something in a file that had to be left out.
struct Flaw
{
    enum Kind {
        TooBig,
        NotJson, // the value is the line
        UnknownPart,
        NotASection,
        NotAList,
        NotACount,
        NotAChoice,
        NotAName,
        NotADate,
        NotFinished,
        IllegalMove,
        ImpossibleTask,
        TooMany,
    };

    Kind kind;
    QString part = {}; // such as "scores.easy.wins"
    QString value = {};
    QStringList choices = {};

    bool operator==(const Flaw &) const = default;
};

struct Damage
{
    QList<Flaw> flaws;
    QString path;
    QString copyPath; // empty if no copy could be made, and so the file has been left as it is

    bool operator==(const Damage &) const = default;
};
