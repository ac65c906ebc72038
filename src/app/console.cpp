#include "app/console.h"

#include "view/text/language.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

// A message handler is a plain function, so what it needs has to be global.
struct Startup
{
    QString language;
    QStringList warnings;
    QtMessageHandler usualHandler = nullptr;
};
Q_GLOBAL_STATIC(Startup, startup)

void holdMessage(QtMsgType type, const QMessageLogContext &, const QString &message)
{
    if (type == QtDebugMsg) { // somebody asked for these, with QT_DEBUG_PLUGINS for instance
        std::fprintf(stderr, "%s\n", qPrintable(message));
        return;
    }
    startup->warnings << message;
    if (type != QtFatalMsg)
        return;
    useLanguage(startup->language);
    const QString cause = startup->warnings.constFirst().simplified(); // the rest follow from it
    exitWithError(QCoreApplication::translate(
                      "Console", "Cannot open a window. Start the game from a desktop. (%1)")
                      .arg(cause),
                  1);
}

void releaseMessages()
{
    qInstallMessageHandler(startup->usualHandler);
    for (const QString &warning : std::as_const(startup->warnings))
        qWarning("%s", qUtf8Printable(warning));
}

} // namespace

void exitWithError(const QString &message, int status)
{
#ifdef Q_OS_WIN
    // A program with no console has nowhere to print, unless its output was redirected.
    if (const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
        !errors || errors == INVALID_HANDLE_VALUE)
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"tictactoe", MB_ICONERROR);
#endif
    std::fprintf(stderr, "tictactoe: %s\n", qPrintable(message));
    std::fflush(stderr);
    std::_Exit(status); // Qt may be only half initialised, so skip its cleanup
}

void explainIfThereIsNoDisplay(const QString &language)
{
    startup->language = language;
    startup->usualHandler = qInstallMessageHandler(holdMessage);
    qAddPreRoutine(releaseMessages); // Qt calls this once it has reached the display
}
