#include "model/storage/preferences.h"

#include "model/languages.h"
#include "model/storage/keys.h"

#include <QMap>

using namespace Qt::StringLiterals;

namespace {

constexpr auto switchKeys = std::to_array<Key<bool Preferences::*>>({
    {&Preferences::showsNumbers, u"numbers"},
    {&Preferences::isKeypadOrder, u"keypad"},
    {&Preferences::isAnimated, u"animation"},
    {&Preferences::showsOutlook, u"outlook"},
    {&Preferences::hasSound, u"sound"},
});
constexpr auto themeKeys = std::to_array<Key<Theme>>(
    {{Theme::System, u"system"}, {Theme::Light, u"light"}, {Theme::Dark, u"dark"}});
constexpr QStringView bytesPrefix = u"@ByteArray(";

QStringList linesOf(const QString &text)
{
    return text.trimmed().replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
}

// A line is "key=value", perhaps with spaces, quotes, a colon for the sign, or a comment after it.
std::pair<QString, QString> keyAndValue(const QString &line)
{
    const qsizetype sign = QString(line).replace(u':', u'=').indexOf(u'=');
    QString value = line.sliced(sign + 1).trimmed();
    if (!value.contains(bytesPrefix))
        value = value.section(u';', 0, 0).section(u'#', 0, 0).trimmed();
    if (value.size() > 1 && value.front() == value.back() && u"\"'"_s.contains(value.front()))
        value = value.sliced(1).chopped(1);
    return {line.first(std::max<qsizetype>(sign, 0)).trimmed().toLower(), value};
}

// Bytes are written as QSettings writes them, with C's escapes: @ByteArray(\x1\xd9\0\n).
QByteArray bytesOf(const QString &value)
{
    const QByteArray text = value.mid(bytesPrefix.size()).toLatin1();
    QByteArray bytes;
    for (qsizetype at = 0; at < text.size() - 1; ++at) {
        if (text[at] != '\\') {
            bytes += text[at];
        } else if (text[++at] == 'x') {
            QByteArray digits;
            while (at + 1 < text.size() && std::isxdigit(static_cast<uchar>(text[at + 1])))
                digits += text[++at];
            bytes += static_cast<char>(digits.toInt(nullptr, 16));
        } else {
            const size_t letter = std::string_view("abfnrtv0").find(text[at]);
            bytes += letter == std::string_view::npos ? text[at] : "\a\b\f\n\r\t\v"[letter];
        }
    }
    return bytes;
}

QString textOf(const QByteArray &bytes)
{
    const QString hex = QString::fromLatin1(bytes.toHex(' ').prepend(' ')).replace(u' ', u"\\x"_s);
    return bytesPrefix.toString() + hex + u')';
}

std::optional<QString> languageNamed(const QString &name)
{
    for (const Language &language : allLanguages) {
        if (isSameWord(name, language.ownName))
            return language.code.toString();
    }
    return isSameWord(name, u"system") ? std::optional(QString()) : closestLanguage(name);
}

QMap<QString, QString> valuesOf(const Preferences &preferences)
{
    QMap<QString, QString> values{{u"theme"_s, wordOf(themeKeys, preferences.theme)},
                                  {u"language"_s, preferences.language},
                                  {u"geometry"_s, textOf(preferences.geometry)}};
    for (const auto &[isOn, key] : switchKeys)
        values.insert(key.toString(), wordOf(truthKeys, preferences.*isOn));
    return values;
}

} // namespace

Preferences fromIni(const QString &text, QList<Flaw> &flaws)
{
    QMap<QString, QString> values;
    const QStringList lines = linesOf(text);
    for (const QString &line : lines) {
        if (const auto [key, value] = keyAndValue(line); !value.isEmpty())
            values.insert(key, value);
    }
    const auto take = [&](const QString &key, auto &preference, const auto &meaning,
                          const QStringList &choices) {
        if (meaning)
            preference = *meaning;
        else if (values.contains(key))
            flaws.append({Flaw::NotAChoice, key, values.value(key), choices});
    };

    Preferences preferences;
    for (const auto &[isOn, word] : switchKeys) {
        const QString key = word.toString();
        take(key, preferences.*isOn, valueOf(truthKeys, values.value(key)), wordsOf(truthKeys));
    }
    take(u"theme"_s, preferences.theme, valueOf(themeKeys, values.value(u"theme"_s)),
         wordsOf(themeKeys));
    take(u"language"_s, preferences.language, languageNamed(values.value(u"language"_s)),
         languageCodes());
    preferences.geometry = bytesOf(values.value(u"geometry"_s));
    return preferences;
}

QString withChanges(const QString &text, const Preferences &from, const Preferences &to)
{
    QStringList lines = text.trimmed().isEmpty() ? QStringList{u"[General]"_s} : linesOf(text);
    const QMap<QString, QString> before = valuesOf(from);
    const QMap<QString, QString> after = valuesOf(to);
    const QStringList keys = after.keys();
    for (const QString &key : keys) {
        if (after[key] == before[key])
            continue;
        lines.removeIf([&key](const QString &line) { return keyAndValue(line).first == key; });
        lines << key + u'=' + after[key];
    }
    return lines.join(u'\n') + u'\n';
}
