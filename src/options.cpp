#include "options.h"

#include "console.h"
#include "view/language.h"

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
    const auto reject = [this](const QString &name, const QString &expected) {
        m_mistake =
            tr("--%1 cannot be '%2'. Expected: %3.").arg(name, m_parser.value(name), expected);
    };

    if (const QString name = u"lang"_s; m_parser.isSet(name)) {
        if (isKnownLanguage(m_parser.value(name)))
            language = m_parser.value(name);
        else
            reject(name, u"en, ko"_s);
    }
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
