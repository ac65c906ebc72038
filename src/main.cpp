// The program starts here: it makes the parts, shows the window, and then waits for the player.
// docs/how-it-works.md follows one click from there.

#include "app/console.h"
#include "app/options.h"
#include "app/shutdown.h"
#include "model/model.h"
#include "model/storage/settings.h"
#include "view/mainwindow.h"
#include "view/sound/sound.h"
#include "view/style/platformtraits.h"
#include "view/style/theme.h"

#include <QApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace {

void nameTheProgram()
{
    QApplication::setApplicationName(u"tictactoe"_s); // names its folders, and its class on X11
    QApplication::setApplicationVersion(QStringLiteral(APP_VERSION));
    QApplication::setDesktopFileName(QStringLiteral(APP_ID)); // finds the icon on Wayland
}

void choosePlatform()
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !platformTraits().platform.isEmpty())
        qputenv("QT_QPA_PLATFORM", platformTraits().platform);
}

QString pathOfSave()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/save.json"_s;
}

QString pathOfPreferences()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
           + u"/preferences.ini"_s;
}

} // namespace

int main(int argc, char **argv)
{
    nameTheProgram();
    const Options options = readOptions(argc, argv); // exits on --help or a bad option
    explainIfThereIsNoDisplay(options.language);
    choosePlatform();
    chooseStyle();
    const QApplication application(argc, argv);

    // The model: the saved data and the current game.
    Settings settings(pathOfPreferences(), options.language);
    Random random(options.seed);
    Model model(pathOfSave(), {random, options.delayMs});
    const Opponent opponent = options.opponent.value_or(model.match.opponent());
    const PlayAs playAs = options.playAs.value_or(model.match.playAs());
    model.match.choose(opponent, playAs);

    // The view: the window that shows it.
    MainWindow window(model, settings);
    QObject::connect(&window.soundEffects(), &SoundEffects::soundRequested, playSound);
    saveOnTermination(&window, [&] {
        window.saveWindowState();
        model.storage.flush();
    });
    window.show();

    // Qt's own loop. It calls our code at each click and key, until the window is closed.
    return QApplication::exec();
}
