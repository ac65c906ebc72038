#include "app/options.h"

#include "app/console.h"
#include "model/storage/keys.h"
#include "model/textutils.h"
#include "view/text/language.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace {

void addHiddenOptions(QCommandLineParser &parser, const QString &names, const QString &valueName)
{
    const QStringList list = names.split(u' ');
    for (const QString &name : list) {
        QCommandLineOption option(name, {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
}

// QApplication handles these. They are listed only so that the parser accepts them.
void allowQtOptions(QCommandLineParser &parser)
{
    addHiddenOptions(parser, u"reverse widgetcount nograb dograb testability"_s, {});
    addHiddenOptions(parser,
                     u"platform platformpluginpath platformtheme plugin style stylesheet session "
                     "display geometry title name icon visual qwindowgeometry qwindowtitle "
                     "qwindowicon"_s,
                     u"value"_s);
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit CommandLine(const QStringList &arguments)
    {
        m_parser.setApplicationDescription(tr("Play tic-tac-toe."));
        m_parser.addOptions({
            {{u"h"_s, u"help"_s}, tr("Show this help.")},
            {{u"v"_s, u"version"_s}, tr("Show the version.")},
            {u"lang"_s, tr("Language for this run: %1.").arg(TextUtils::list(languageCodes())),
             tr("code")},
            {u"opponent"_s, tr("Play against: human, beginner, easy, medium, hard or perfect."),
             tr("name")},
            {u"play-as"_s, tr("Your mark against the computer: x or o."), tr("side")},
            {u"delay"_s, tr("The computer's pause in milliseconds, for this run."), tr("ms")},
            {u"seed"_s, tr("Make this run's random choices repeatable."), tr("number")},
        });
        allowQtOptions(m_parser);

        const bool isParsed = m_parser.parse(arguments);
        read();
        const QStringList extra = m_parser.positionalArguments();
        if (!isParsed)
            m_error = m_parser.errorText();
        else if (!extra.isEmpty())
            m_error = tr("Unexpected argument '%1'.").arg(extra.first());
    }

    const Options &options() const { return m_options; }

    bool wantsWindow() const
    {
        return m_error.isEmpty() && !m_parser.isSet(u"help"_s) && !m_parser.isSet(u"version"_s);
    }

    // Prints the help, the version or the error, and exits.
    [[noreturn]] void printAndExit()
    {
        if (!m_error.isEmpty())
            exitWithError(tr("%1 Try --help.").arg(m_error), 2);
        if (m_parser.isSet(u"help"_s))
            m_parser.showHelp();
        m_parser.showVersion();
    }

private:
    void read()
    {
        if (const std::optional<QString> code = closestLanguage(m_parser.value(u"lang"_s)))
            m_options.language = *code;
        else
            reject(u"lang"_s, TextUtils::list(languageCodes()));
        m_options.opponent = readChoice(u"opponent"_s, opponentKeys);
        if (const std::optional<Mark> mark = readChoice(u"play-as"_s, markKeys))
            m_options.playAs = mark == Mark::X ? PlayAs::X : PlayAs::O;
        m_options.delayMs =
            readNumber(u"delay"_s, std::numeric_limits<int>::max()).value_or(m_options.delayMs);
        m_options.seed = readNumber(u"seed"_s, std::numeric_limits<quint32>::max())
                             .value_or(QRandomGenerator::system()->generate());
    }

    std::optional<quint32> readNumber(const QString &name, quint32 largest)
    {
        bool isNumber = false;
        const quint32 number = m_parser.value(name).toUInt(&isNumber);
        if (isNumber && number <= largest)
            return number;
        reject(name, tr("a whole number from 0 to %1").arg(largest));
        return std::nullopt;
    }

    void reject(const QString &name, const QString &expected)
    {
        if (m_parser.isSet(name))
            m_error =
                tr("--%1 cannot be '%2'. Expected: %3.").arg(name, m_parser.value(name), expected);
    }

    template <typename Value, size_t count>
    std::optional<Value> readChoice(const QString &name, const std::array<Key<Value>, count> &keys)
    {
        const std::optional<Value> value = valueOf(keys, m_parser.value(name));
        if (!value)
            reject(name, TextUtils::list(wordsOf(keys)));
        return value;
    }

    QCommandLineParser m_parser;
    Options m_options;
    QString m_error;
};

} // namespace

Options readOptions(int argc, char **argv)
{
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const CommandLine commandLine(arguments);
    if (commandLine.wantsWindow())
        return commandLine.options();

    const QCoreApplication console(argc, argv);
    useLanguage(commandLine.options().language);
    CommandLine(arguments).printAndExit(); // parse again, to answer in that language
}
