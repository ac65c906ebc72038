#include "model/storage/recordfile.h"

RecordFile::RecordFile(const QString &path)
    : m_file(path, maxSaveSize)
{
}

SaveData RecordFile::open()
{
    Contents contents = read();
    m_isOutdated = !contents.errors.contentErrors.isEmpty() || contents.errors.accessError
                   || contents.reading.version < formatVersion;
    if (!m_isOutdated)
        m_knownBytes = contents.bytes;
    return std::move(contents.reading.data);
}

RecordFile::Contents RecordFile::read() const
{
    Contents contents;
    FileErrors &errors = contents.errors;
    if (m_file.isTooBig()) {
        errors.contentErrors.append(
            {QT_TRANSLATE_NOOP("FileError", "It is over the size limit of %1 bytes."),
             QString::number(maxSaveSize)});
        errors.isUnreadable = true;
        return contents;
    }
    contents.bytes = m_file.read(errors.accessError);
    if (!contents.bytes || contents.bytes == m_knownBytes)
        return contents;
    contents.reading = fromJson(*contents.bytes);
    errors.contentErrors = contents.reading.errors;
    errors.isUnreadable = contents.reading.data.isEmpty();
    if (contents.reading.version > formatVersion) {
        errors.accessError = FileError{
            QT_TRANSLATE_NOOP("FileError", "A newer version of the game wrote %1"), m_file.path()};
    }
    return contents;
}

bool RecordFile::hasChangedOnDisk() const
{
    std::optional<FileError> error;
    return m_file.read(error) != m_knownBytes || error;
}

// If the file is damaged, or in an older format, a copy is kept first.
void RecordFile::write(const SaveData &data, Contents &contents)
{
    FileErrors &errors = contents.errors;
    if (errors.accessError)
        return;
    if (!m_isOutdated && contents.bytes && contents.bytes == m_knownBytes)
        return;

    m_isOutdated = true; // until the write has succeeded
    if (!errors.contentErrors.isEmpty())
        errors.copyPath =
            m_file.keepCopy(contents.bytes, QStringLiteral("damaged"), errors.accessError);
    else if (contents.reading.version < formatVersion)
        m_file.keepCopy(contents.bytes, QStringLiteral("older"), errors.accessError);
    if (errors.accessError)
        return;

    const QByteArray bytes = toJson(data);
    if (bytes != contents.bytes)
        errors.accessError = m_file.write(bytes);
    if (errors.accessError)
        return;
    m_knownBytes = bytes;
    m_isOutdated = false;
}
