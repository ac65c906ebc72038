#pragma once

#include <QFile>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

// While this exists, no file can grow past that many bytes, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(rlim_t room)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit limit{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

// While this exists, a folder can be read but not written. Root ignores permissions, so root
// becomes somebody else meanwhile.
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(const QString &path)
        : m_path(path)
    {
        const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup
                              | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QFile::setPermissions(path + "/..", readable | QFile::WriteOwner);
        QFile::setPermissions(path, readable);
        if (getuid() == 0 && seteuid(65534) != 0)
            qFatal("Cannot stop being root");
    }
    ~ReadOnlyFolder()
    {
        if (seteuid(getuid()) == 0)
            QFile::setPermissions(m_path, QFile::permissions(m_path) | QFile::WriteOwner);
    }

private:
    QString m_path;
};
#endif
