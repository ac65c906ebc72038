#include "app/identity.h"

#include <QGuiApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

void nameTheProgram()
{
    QCoreApplication::setApplicationName(u"tictactoe"_s); // also the window's class on X11
    QCoreApplication::setApplicationVersion(QStringLiteral(APP_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral(APP_ID)); // finds the icon on Wayland
}

QString savePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/save.json"_s;
}

QString preferencesPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
           + u"/preferences.ini"_s;
}
