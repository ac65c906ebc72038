#pragma once

#include <QCoreApplication>

class QAction;
class QTextBrowser;
class QWidget;

// The windows of the Help menu.
class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    // It lists the keys of each action that has a "What's This?" text.
    static void showHowToPlay(QWidget *parent, const QList<QAction *> &actions);
    static void showAbout(QWidget *parent);

private:
    static QString keyList(QTextBrowser &browser, const QList<QAction *> &actions);
    static QString legend(QTextBrowser &browser);
    static QString fiveRules(QTextBrowser &browser);
    static QString opponents(QTextBrowser &browser);
};
