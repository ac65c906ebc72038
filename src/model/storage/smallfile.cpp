#include "model/storage/smallfile.h"

#include <QDir>
#include <QSaveFile>
#include <QTextStream>

SmallFile::SmallFile(QString path, qint64 limit)
    : m_path(std::move(path))
    , m_limit(limit)
{
}

SmallFile::Contents SmallFile::read() const
{
    const auto failure = [this](Failure::Kind kind) { return Contents{{}, Failure{kind, m_path}}; };
    const QFileInfo info(m_path);
    if (!info.exists()) // a link may lead to a drive that is not there today
        return info.isSymLink() ? failure(Failure::BrokenLink) : Contents();
    if (!info.isFile()) // opening a pipe would wait for ever
        return failure(Failure::NotAFile);

    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Failure::Unreadable);
    if (file.size() > m_limit)
        return failure(Failure::TooBig);
    const QByteArray bytes = file.read(file.size());
    return file.error() == QFile::NoError ? Contents{bytes, {}} : failure(Failure::Unreadable);
}

std::optional<Failure> SmallFile::makeFolder() const
{
    QString folder = QFileInfo(m_path).absolutePath();
    if (QDir().mkpath(folder))
        return std::nullopt;
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isSymLink()
           && folder != QFileInfo(folder).path())
        folder = QFileInfo(folder).path();
    const QFileInfo obstacle(folder);
    if (!obstacle.exists())
        return Failure{Failure::BrokenLink, folder};
    if (!obstacle.isDir())
        return Failure{Failure::NotAFolder, folder};
    return Failure{obstacle.isWritable() ? Failure::DiskFull : Failure::ReadOnlyFolder, folder};
}

std::optional<Failure> SmallFile::write(const QByteArray &bytes) const
{
    if (bytes.size() > m_limit)
        return Failure{Failure::TooBig, m_path};
    if (std::optional<Failure> failure = makeFolder())
        return failure;

    // QSaveFile follows a link, writes a second file beside the real one, and then renames it.
    const QFileInfo info(m_path);
    const QFileInfo real(info.isSymLink() && info.exists() ? info.canonicalFilePath() : m_path);
    QSaveFile file(m_path);
    if (file.open(QIODevice::WriteOnly)) {
        // In Qt 6.4, commit() overlooks a failed flush, and would leave an empty file.
        if (file.write(bytes) != bytes.size() || !file.flush())
            return Failure{Failure::DiskFull, real.path()};
        if (file.commit())
            return std::nullopt;
    }
    if (real.exists() && !real.isWritable())
        return Failure{Failure::ReadOnlyFile, real.filePath()};
    if (!QFileInfo(real.path()).isWritable())
        return Failure{Failure::ReadOnlyFolder, real.path()};
    return Failure{Failure::Other, real.filePath(), file.errorString()};
}

QString decoded(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll();
}
