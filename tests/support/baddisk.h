#pragma once

#include <QDirIterator>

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

// Root ignores permissions, so while this exists, root is somebody else.
class OrdinaryUser
{
public:
    // That user gets the run of the folder, and of everything in it.
    explicit OrdinaryUser(const QString &folder)
    {
        if (!m_wasRoot)
            return;
#ifdef Q_OS_LINUX
        constexpr uid_t nobody = 65534;
        bool isDone = chown(QFile::encodeName(folder), nobody, nobody) == 0;
        QDirIterator each(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                          QDirIterator::Subdirectories);
        while (each.hasNext())
            isDone &= lchown(QFile::encodeName(each.next()), nobody, nobody) == 0;
        if (isDone && setresuid(nobody, nobody, 0) == 0)
            return;
#endif
        qFatal("Cannot stop being root in %s", qPrintable(folder));
    }
    ~OrdinaryUser()
    {
        if (m_wasRoot && (seteuid(0) != 0 || setuid(0) != 0))
            qFatal("Cannot be root again");
    }

private:
    bool m_wasRoot = getuid() == 0;
};

// While this exists, an ordinary user can read that file or folder, but not write it.
class ReadOnly
{
public:
    explicit ReadOnly(const QString &path)
        : m_path(path)
        , m_usual(QFile::permissions(path))
    {
        QFile::setPermissions(path, m_usual & ~(QFile::WriteOwner | QFile::WriteUser));
    }
    ~ReadOnly() { QFile::setPermissions(m_path, m_usual); }

private:
    QString m_path;
    QFile::Permissions m_usual;
};
#endif
