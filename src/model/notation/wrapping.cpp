#include "model/notation/wrapping.h"

#include "model/notation/drawings.h"
#include "model/notation/symbols.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

// It is empty unless the line begins and ends with that sign.
QString between(QChar sign, const QString &line)
{
    const QString text = line.trimmed();
    if (text.size() < 2 || !text.startsWith(sign) || !text.endsWith(sign))
        return {};
    return text.sliced(1).chopped(1);
}

} // namespace

QString withoutQuoting(const QString &text)
{
    static const QRegularExpression quoting(uR"(^(\h*+[>#%])++ ?)"_s);
    static const QRegularExpression slashes(uR"(^\h*+//++( |$))"_s);
    static const QRegularExpression star(uR"(^\h*+/?\*++/? ?)"_s);
    bool isInComment = false; // anywhere else, a star is an empty cell
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        const bool isRowWithHashes =
            line.size() == 5 && hasOnly(line, u"#XO ") && symbolsIn(line).size() == 3;
        if (!isRowWithHashes)
            line.remove(quoting);
        line.remove(slashes);
        isInComment = isInComment || line.trimmed().startsWith(u"/*");
        if (isInComment)
            line.remove(star);
    }
    return lines.join(u'\n');
}

QStringList withoutQuotationMarks(QStringList lines)
{
    for (QString &line : lines) {
        const QString text = line.trimmed();
        const QString inside = between(u'\'', text.endsWith(u',') ? text.chopped(1) : text);
        if (inside.size() >= 3 && !inside.contains(u'\''))
            line = inside;
    }
    return lines;
}

// A rule with a gap between it and the bars on each side shows that those are a second frame.
QStringList withoutOuterFrame(QStringList lines)
{
    qsizetype width = 0;
    for (const QString &line : std::as_const(lines)) {
        const QString inside = between(u'|', line);
        if (inside.startsWith(u' ') && inside.contains(u'+') && isRule(inside))
            width = inside.size();
    }
    for (QString &line : lines) {
        if (width > 0 && between(u'|', line).size() == width)
            line = between(u'|', line);
    }
    return lines;
}
