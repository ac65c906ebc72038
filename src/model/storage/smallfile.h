#pragma once

#include "model/storage/trouble.h"

#include <optional>

// A regular file with a limit on its size, read and written whole.
class SmallFile
{
public:
    struct Contents
    {
        std::optional<QByteArray> bytes; // with no failure either, there is no file yet
        std::optional<Failure> failure;
    };

    SmallFile(QString path, qint64 limit);

    const QString &path() const { return m_path; }
    Contents read() const;
    // Whatever happens, the file holds either the old bytes or the new. A link stays a link.
    std::optional<Failure> write(const QByteArray &bytes) const;
    std::optional<Failure> makeFolder() const;

private:
    QString m_path;
    qint64 m_limit;
};

// As any editor may have saved it: in UTF-8, or in whatever its byte-order mark says.
QString decoded(const QByteArray &bytes);
