#include "model/storage/inifile.h"

#include "model/storage/keys.h"

#include <QSettings>

using namespace Qt::StringLiterals;

namespace {

// People also write a colon in place of the equals sign. Gives -1 if the line has neither.
qsizetype separatorIndex(QString line)
{
    return line.replace(u':', u'=').indexOf(u'=');
}

QString keyIn(const QString &line)
{
    if (separatorIndex(line) < 0)
        return {};
    return line.first(separatorIndex(line)).trimmed().toLower();
}

QString withoutComment(const QString &value)
{
    return value.section(u';', 0, 0).section(u'#', 0, 0).trimmed();
}

QString withoutQuotes(const QString &value)
{
    for (const QChar quote : {u'"', u'\''}) {
        if (value.size() > 1 && value.startsWith(quote) && value.endsWith(quote))
            return value.sliced(1).chopped(1);
    }
    return value;
}

QString valueIn(const QString &line)
{
    const QString afterSeparator = line.sliced(separatorIndex(line) + 1);
    return withoutQuotes(withoutComment(afterSeparator));
}

} // namespace

IniFile::IniFile(const QString &path, qint64 sizeLimit)
    : m_file(path, sizeLimit)
{
    const QStringList lines = readLines();
    for (const QString &line : lines) {
        if (!valueIn(line).isEmpty())
            m_values.insert(keyIn(line), valueIn(line));
    }
}

QStringList IniFile::readLines()
{
    m_error.reset();
    QString text = decoded(m_file.read(m_error).value_or("")).trimmed();
    if (text.isEmpty())
        return {u"[General]"_s};
    text.replace(u"\r\n"_s, u"\n"_s);
    text.replace(u'\r', u'\n');
    return text.split(u'\n');
}

// Bytes are stored in QSettings's format, so QSettings reads them. Reading takes no lock.
QByteArray IniFile::bytes(const QString &key) const
{
    if (!m_values.contains(key)) // which also keeps QSettings away from a pipe, or a huge file
        return {};
    const QSettings settings(path(), QSettings::IniFormat);
    const QStringList keys = settings.allKeys();
    for (const QString &each : keys) {
        if (isSameWord(each, key))
            return settings.value(each).toByteArray();
    }
    return {};
}

void IniFile::setText(const QString &key, const QString &text)
{
    if (m_values.value(key) == text)
        return;
    m_values.insert(key, text);
    m_unsaved.insert(key, text);
}

// The bytes 1 and 255 become @ByteArray(\x01\xff).
void IniFile::setBytes(const QString &key, const QByteArray &bytes)
{
    const QByteArray escaped = bytes.toHex(' ').prepend(' ').replace(' ', "\\x");
    setText(key, u"@ByteArray(%1)"_s.arg(QString::fromLatin1(escaped)));
}

// Rereads the file and replaces only the changed lines, to keep another window's settings.
void IniFile::save()
{
    QStringList lines = readLines();
    if (m_error || m_unsaved.isEmpty())
        return;
    lines.removeIf([this](const QString &line) { return m_unsaved.contains(keyIn(line)); });
    for (const auto &[key, value] : m_unsaved.asKeyValueRange())
        lines << key + u'=' + value;
    m_error = m_file.write(lines.join(u'\n').toUtf8() + '\n');
    if (!m_error)
        m_unsaved.clear();
}
