#include "model/notation/symbols.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

struct LookAlikes
{
    QStringView symbols;
    QStringView plain;
};

constexpr std::array lookAlikes{
    LookAlikes{u"×✕✖✗✘❌❎Х", u"X"}, // the last is Cyrillic
    LookAlikes{u"○◯⭕ᄋО", u"O"},   // the last two are Korean and Cyrillic
    LookAlikes{u"·•□▫◻◽⬜⬛➖", u"."},    LookAlikes{u"│┃║¦ᅵ", u"|"}, LookAlikes{u"–—─━═ᅳ", u"-"},
    LookAlikes{u"\"‘’“”", u"'"},       LookAlikes{u"→", u">"},      LookAlikes{u"\r\u2028", u"\n"},
    LookAlikes{u"`\u200b\ufeff", u""}, // a code fence, and two invisible characters
};

QString plainFormOf(QChar symbol)
{
    for (const LookAlikes &each : lookAlikes) {
        if (each.symbols.contains(symbol))
            return each.plain.toString();
    }
    if (symbol >= u'─' && symbol <= u'╿') // what is left of box drawing is its corners
        return u"+"_s;
    if (symbol.isMark()) // an accent, or a request to draw an emoji in colour
        return {};
    return symbol;
}

// Only a whole word is in bold: in "**X**O***", the stars are empty cells.
QString withoutBold(const QString &text)
{
    static const QRegularExpression wordOrGap(uR"([^\s|]++|[\s|]++)"_s);
    static const QRegularExpression bold(uR"(^\*\*([XO]|[XO./]{11})\*\*$)"_s);
    QString plain;
    for (const QRegularExpressionMatch &match : wordOrGap.globalMatch(text))
        plain += match.captured().replace(bold, uR"(\1)"_s);
    return plain;
}

} // namespace

QString inPlainSymbols(const QString &typed)
{
    static const QRegularExpression terminalColour(uR"(\e\[[0-9;]*+m)"_s);
    static const QRegularExpression wordForEmpty(uR"(\b(NONE|NULL|NIL|UNDEFINED|EMPTY)\b)"_s);

    QString text = typed;
    text.remove(terminalColour);
    text.replace(u"\r\n"_s, u"\n"_s);
    text.replace(u"🅾"_s, u"O"_s); // it takes two QChars, so the table cannot hold it

    // One at a time: given a long run of accents all at once, Qt takes quadratic time.
    QString plain;
    for (const QChar each : std::as_const(text)) {
        const QString narrow = QString(each).normalized(QString::NormalizationForm_KC).toUpper();
        for (const QChar symbol : narrow)
            plain += plainFormOf(symbol);
    }
    return withoutBold(plain).replace(wordForEmpty, u"."_s);
}

bool isCellSymbol(QChar symbol)
{
    return QStringView(u"XO.-_*0123456789").contains(symbol);
}

bool holdsMark(const QString &text)
{
    return text.contains(u'X') || text.contains(u'O');
}

bool isBlank(const QString &text)
{
    return text.trimmed().isEmpty();
}

bool hasOnly(const QString &text, QStringView allowed)
{
    return std::ranges::all_of(text, [allowed](QChar each) { return allowed.contains(each); });
}

QString symbolsIn(const QString &text)
{
    QString symbols = text;
    symbols.removeIf([](QChar each) { return QStringView(u" \t\n|/,;[](){}'").contains(each); });
    return symbols;
}
