#pragma once

#include <QCommandLineParser>

// What the command line asks for. It is read before there is an application, so that --help and
// mistakes get their answer even with no display.
class Options
{
    Q_DECLARE_TR_FUNCTIONS(Options)

public:
    explicit Options(const QStringList &arguments);

    bool wantsWindow() const;
    // Prints the help, the version or the mistake, and ends the program.
    [[noreturn]] void answer();

    QString language;

private:
    void read();

    QCommandLineParser m_parser;
    QString m_mistake;
};
