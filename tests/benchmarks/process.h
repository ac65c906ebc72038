#pragma once

#include "support/files.h"

#include <QRegularExpression>

// Adds up the numbers on the lines of a /proc status file whose names end that way.
inline double statusOf(const QString &folder, const QString &name)
{
    double sum = 0;
    const QString text = contentsOf(folder + "/status");
    for (const auto &match : QRegularExpression(name + R"(:\s*(\d+))").globalMatch(text))
        sum += match.captured(1).toDouble();
    return sum;
}

inline double residentMiB(qint64 pid)
{
    return statusOf(QString("/proc/%1").arg(pid), "VmRSS") / 1024;
}

inline double wakeUps(qint64 pid)
{
    double sum = 0;
    const QFileInfoList threads =
        QDir(QString("/proc/%1/task").arg(pid)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo &thread : threads)
        sum += statusOf(thread.filePath(), "ctxt_switches");
    return sum;
}
