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

// A virtual machine's host can keep back processor time, which makes any program's slowest frames
// slower. This counts from its construction.
class StolenTime
{
public:
    // As a share of the time that the machine wanted.
    QString text() const
    {
        const Ticks now = ticks();
        const double stolen = now.stolen - m_start.stolen;
        return QString::asprintf("%.0f%%", 100 * stolen / (stolen + now.used - m_start.used));
    }

private:
    struct Ticks
    {
        double used;
        double stolen;
    };

    static Ticks ticks()
    {
        enum Column { User = 1, Nice, System, Idle, Disk, Irq, SoftIrq, Steal };
        const QByteArrayList line = contentsOf("/proc/stat").simplified().split(' ');
        double used = 0;
        for (const Column column : {User, Nice, System, Irq, SoftIrq})
            used += line.at(column).toDouble();
        return {used, line.at(Steal).toDouble()};
    }

    Ticks m_start = ticks();
};
