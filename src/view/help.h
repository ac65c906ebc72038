#pragma once

#include <QCoreApplication>

class QWidget;

namespace Ui {
class MainWindow;
}

// The windows of the Help menu.
class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(const Ui::MainWindow &ui, QWidget *parent);
    static void showAbout(QWidget *parent);
};
