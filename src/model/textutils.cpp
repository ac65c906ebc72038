#include "model/textutils.h"

namespace {

QString joined(const QStringList &parts, const QString &pattern)
{
    QString whole;
    for (const QString &part : parts) {
        if (whole.isEmpty())
            whole = part;
        else if (!part.isEmpty())
            whole = pattern.arg(whole, part);
    }
    return whole;
}

} // namespace

QString TextUtils::paragraph(const QStringList &sentences)
{
    return joined(sentences, tr("%1 %2", "one sentence after another"));
}

QString TextUtils::list(const QStringList &items)
{
    return joined(items, tr("%1, %2", "one item of a list after another"));
}

QString TextUtils::excerpt(const QString &text, int longest)
{
    const QString line = text.simplified();
    return line.size() > longest ? line.first(longest) + u'…' : line;
}

QString TextUtils::asSentences(const QString &label)
{
    QStringList lines = label.split(u'\n', Qt::SkipEmptyParts);
    for (QString &line : lines) {
        if (line.back().category() != QChar::Punctuation_Other) // any script's . ! or ?
            line = tr("%1.", "makes a sentence of a label").arg(line);
    }
    return paragraph(lines);
}
