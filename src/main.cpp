#include "app/console.h"
#include "app/fontsearch.h"
#include "app/identity.h"
#include "app/options.h"
#include "app/shutdown.h"
#include "model/match.h"
#include "model/storage/settings.h"
#include "view/mainwindow.h"
#include "view/sound/speaker.h"

#include <QApplication>

int main(int argc, char **argv)
{
    nameTheProgram();
    const Options options = readOptions(argc, argv); // --help and mistakes end the program here
    explainIfThereIsNoDisplay(options.language);
    FontSearch fonts;
    const QApplication application(argc, argv);
    fonts.start();

    Writer writer;
    Storage storage(savePath(), writer);
    Settings settings(preferencesPath(), writer, options.language);
    Random random(options.seed);
    const ComputerSetup computer{random, options.delayMs};
    Match match(storage, computer);
    match.choose(options.opponent.value_or(match.opponent()), options.side.value_or(match.side()));

    MainWindow window(match, storage, settings, computer);
    QObject::connect(&window, &MainWindow::sounded, playSound);
    const Shutdown shutdown([&window] { window.saveEverything(); });
    fonts.finish();
    window.show();
    return QApplication::exec();
}
