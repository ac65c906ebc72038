#include "model/storage/recordfile.h"

RecordFile::RecordFile(const QString &path)
    : m_file(path, largestSave)
{
}

SaveData RecordFile::open()
{
    Contents contents = read();
    m_isOutdated = !contents.faults.inContent.isEmpty() || contents.faults.inAccess
                   || contents.reading.version < formatVersion;
    if (!m_isOutdated)
        m_knownBytes = contents.bytes;
    return std::move(contents.reading.data);
}

RecordFile::Contents RecordFile::read() const
{
    Contents contents;
    FileFaults &faults = contents.faults;
    if (m_file.isTooBig()) {
        faults.inContent.append(
            {QT_TRANSLATE_NOOP("Fault", "It is over the size limit of %1 bytes."),
             QString::number(largestSave)});
        faults.isNothingSound = true;
        return contents;
    }
    contents.bytes = m_file.read(faults.inAccess);
    if (!contents.bytes || contents.bytes == m_knownBytes)
        return contents;
    contents.reading = fromJson(*contents.bytes);
    faults.inContent = contents.reading.faults;
    faults.isNothingSound = contents.reading.data.isEmpty();
    if (contents.reading.version > formatVersion) {
        faults.inAccess = Fault{QT_TRANSLATE_NOOP("Fault", "A newer version of the game wrote %1"),
                                m_file.path()};
    }
    return contents;
}

bool RecordFile::hasChangedOnDisk() const
{
    std::optional<Fault> fault;
    return m_file.read(fault) != m_knownBytes || fault;
}

// A file that is damaged, or in an older format, is first set aside.
void RecordFile::write(const SaveData &data, Contents &contents)
{
    FileFaults &faults = contents.faults;
    if (faults.inAccess)
        return;
    if (!m_isOutdated && contents.bytes && contents.bytes == m_knownBytes)
        return;

    m_isOutdated = true; // until the write has succeeded
    if (!faults.inContent.isEmpty())
        faults.copyPath =
            m_file.keepCopy(contents.bytes, QStringLiteral("damaged"), faults.inAccess);
    else if (contents.reading.version < formatVersion)
        m_file.keepCopy(contents.bytes, QStringLiteral("older"), faults.inAccess);
    if (faults.inAccess)
        return;

    const QByteArray bytes = toJson(data);
    if (bytes != contents.bytes)
        faults.inAccess = m_file.write(bytes);
    if (faults.inAccess)
        return;
    m_knownBytes = bytes;
    m_isOutdated = false;
}
