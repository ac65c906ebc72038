#include "app/options.h"

#include "app/console.h"
#include "view/text/language.h"

using namespace Qt::StringLiterals;

namespace {

// QApplication will take these for itself. They are listed only so as not to be called mistakes.
void allowQtOptions(QCommandLineParser &parser)
{
    const auto allow = [&parser](const QString &names, const QString &valueName) {
        const QStringList list = names.split(u' ');
        for (const QString &name : list) {
            QCommandLineOption option(name, {}, valueName);
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            parser.addOption(option);
        }
    };
    allow(u"reverse widgetcount nograb dograb testability"_s, {});
    allow(u"platform platformpluginpath platformtheme plugin style stylesheet session display "
          "geometry title name icon visual qwindowgeometry qwindowtitle qwindowicon"_s,
          u"value"_s);
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

} // namespace

Options::Options(const QStringList &arguments)
{
    m_parser.setApplicationDescription(tr("Play tic-tac-toe."));
    m_parser.addOptions({
        {{u"h"_s, u"help"_s}, tr("Show this help.")},
        {{u"v"_s, u"version"_s}, tr("Show the version.")},
        {u"lang"_s, tr("Language for this run: en or ko."), tr("code")},
        {u"opponent"_s, tr("Play against: human, easy, medium, hard or perfect."), tr("name")},
        {u"play-as"_s, tr("Your side against the computer: x or o."), tr("side")},
        {u"delay"_s, tr("The computer's pause in milliseconds, for this run."), tr("ms")},
        {u"seed"_s, tr("Make this run's random choices repeatable."), tr("number")},
    });
    allowQtOptions(m_parser);

    const bool isParsed = m_parser.parse(arguments);
    read();
    if (!isParsed)
        m_mistake = m_parser.errorText();
    else if (const QStringList extra = m_parser.positionalArguments(); !extra.isEmpty())
        m_mistake = tr("Unexpected argument '%1'.").arg(extra.first());
}

void Options::read()
{
    QStringList codes;
    for (const Language &each : allLanguages)
        codes << each.code.toString();
    if (const auto index = readChoice(u"lang"_s, codes))
        language = codes.at(*index);
    if (const auto index = readChoice(u"opponent"_s, opponentKeys()))
        opponent = Opponent(*index);
    if (const auto index = readChoice(u"play-as"_s, markKeys()))
        side = Side(*index);
    delayMs = readNumber(u"delay"_s, std::numeric_limits<int>::max()).value_or(delayMs);
    seed = readNumber(u"seed"_s, std::numeric_limits<quint32>::max());
}

std::optional<int> Options::readChoice(const QString &name, const QStringList &choices)
{
    if (const qsizetype index = choices.indexOf(m_parser.value(name).toLower()); index >= 0)
        return static_cast<int>(index);
    reject(name, choices.join(u", "));
    return std::nullopt;
}

std::optional<quint32> Options::readNumber(const QString &name, quint32 largest)
{
    bool isNumber = false;
    if (const quint32 number = m_parser.value(name).toUInt(&isNumber);
        isNumber && number <= largest)
        return number;
    reject(name, tr("a whole number from 0 to %1").arg(largest));
    return std::nullopt;
}

void Options::reject(const QString &name, const QString &expected)
{
    if (m_parser.isSet(name))
        m_mistake =
            tr("--%1 cannot be '%2'. Expected: %3.").arg(name, m_parser.value(name), expected);
}

bool Options::wantsWindow() const
{
    return m_mistake.isEmpty() && !m_parser.isSet(u"help"_s) && !m_parser.isSet(u"version"_s);
}

void Options::answer()
{
    if (!m_mistake.isEmpty())
        exitWithError(tr("%1 Try --help.").arg(m_mistake), 2);
    if (m_parser.isSet(u"help"_s))
        m_parser.showHelp();
    m_parser.showVersion();
}
