#include "app/console.h"
#include "app/options.h"
#include "model/match.h"
#include "view/mainwindow.h"
#include "view/text/language.h"

#include <QApplication>
#include <QIcon>
#include <QRandomGenerator>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"tictactoe"_s); // also the window's class on X11
    QCoreApplication::setApplicationVersion(QStringLiteral(APP_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral(APP_ID)); // finds the icon on Wayland

    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const Options options(arguments);
    if (!options.wantsWindow()) {
        const QCoreApplication console(argc, argv);
        useLanguage(options.language);
        Options(arguments).answer(); // read again, to answer in that language
    }

    const auto application = connectToDisplay(argc, argv, options.language);
    QIcon icon(u":/icons/32.png"_s);
    icon.addFile(u":/icons/128.png"_s);
    QApplication::setWindowIcon(icon);

    const QString configFolder =
        QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    Match match(dataFolder + u"/save.json"_s, options.delayMs,
                options.seed.value_or(QRandomGenerator::system()->generate()));
    match.choose(options.opponent.value_or(match.opponent()), options.side.value_or(match.side()));
    MainWindow window(match, configFolder + u"/preferences.ini"_s, options.language);
    window.show();
    return QApplication::exec();
}
