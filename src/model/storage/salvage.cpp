#include "model/storage/salvage.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace {

bool isComment(const QByteArray &line)
{
    return line.startsWith("//") || line.startsWith('#')
           || (line.startsWith("/*") && line.endsWith("*/"));
}

qsizetype indentOf(const QByteArray &line)
{
    return line.indexOf(line.trimmed());
}

// The game writes each record on one line. Another program may have spread it from a "{" alone to
// the next line that is indented no further.
QByteArray itemFrom(const QByteArrayList &lines, qsizetype first)
{
    constexpr qsizetype maxLines = 1000; // far more than any record takes
    QByteArray item = lines[first].trimmed();
    if (item == "{") {
        const qsizetype end = std::min(lines.size(), first + maxLines);
        for (qsizetype index = first + 1; index < end; ++index) {
            item += '\n' + lines[index];
            if (indentOf(lines[index]) <= indentOf(lines[first]))
                break;
        }
    }
    return withoutCommentsAndLastCommas('[' + item + "\n]");
}

} // namespace

QByteArray withoutCommentsAndLastCommas(const QByteArray &text)
{
    QByteArray kept;
    for (const QByteArray &each : text.split('\n')) {
        const QByteArray line = each.trimmed();
        if (line.isEmpty() || isComment(line))
            continue;
        if (kept.endsWith(',') && (line.startsWith(']') || line.startsWith('}')))
            kept.chop(1);
        kept += '\n' + line;
    }
    return kept.trimmed();
}

QJsonArray salvageRecords(const QByteArray &text, QList<FileError> &errors)
{
    QJsonArray records;
    const QByteArrayList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray item = itemFrom(lines, index);
        const QJsonValue record = QJsonDocument::fromJson(item).array().at(0);
        const bool looksLikeRecord = item.startsWith("[{\"id\"") || item.startsWith("[\"game ")
                                     || (item.startsWith("[{\n") && item.count("\"kind\"") == 1);
        if (record.toObject().contains(u"kind") || record.toString().startsWith(u"game "))
            records.append(record);
        else if (looksLikeRecord)
            errors.append({QT_TRANSLATE_NOOP("FileError", "The record on line %1 is lost."),
                           QString::number(index + 1)});
    }
    return records;
}
