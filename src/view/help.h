#pragma once

#include <QCoreApplication>

class QTextBrowser;
class QWidget;

// The windows of the Help menu.
class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(QWidget *parent);
    static void showAbout(QWidget *parent);
    static void showAboutQt();

private:
    static QString keyList(QTextBrowser &browser);
    static QString legend(QTextBrowser &browser);
    static QString ruleList();
};
