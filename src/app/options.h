#pragma once

#include "model/storage/savedata.h"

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
    std::optional<Opponent> opponent;
    std::optional<Side> side;
    int delayMs = 400;
    std::optional<quint32> seed;

private:
    void read();
    std::optional<int> readChoice(const QString &name, const QStringList &choices);
    std::optional<quint32> readNumber(const QString &name, quint32 largest);
    void reject(const QString &name, const QString &expected);

    QCommandLineParser m_parser;
    QString m_mistake;
};
