#include "app/shutdown.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace {

// The system calls plain functions, so what they need has to be global.
QObject *saver = nullptr;
Q_GLOBAL_STATIC(std::function<void()>, saveAll)

// Qt calls exit() if it loses the X server. On Wayland it calls _exit(), which skips this.
void saveAtExit()
{
    if (saver && saver->thread() == QThread::currentThread())
        (*saveAll)();
}

#ifdef Q_OS_UNIX
std::array<int, 2> pipeEnds{};

// Little is safe in a signal handler, so this only wakes the event loop through a pipe.
void forwardSignal(int)
{
    [[maybe_unused]] const auto sent = write(pipeEnds[1], "!", 1);
}

void saveAndQuit(QSocketNotifier *notifier)
{
    notifier->setEnabled(false);
    QCoreApplication::processEvents(); // a click may have come just before
    (*saveAll)();
    QCoreApplication::exit();
}

void catchSignals()
{
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, saver);
    QObject::connect(notifier, &QSocketNotifier::activated, saver,
                     [notifier] { saveAndQuit(notifier); });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        const auto earlierHandler = std::signal(number, forwardSignal);
        if (earlierHandler == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
}
#endif

} // namespace

void saveOnTermination(QObject *owner, const std::function<void()> &save)
{
    saver = owner;
    QObject::connect(owner, &QObject::destroyed, owner, [] { saver = nullptr; });
    *saveAll = save;
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, owner, save,
                     Qt::DirectConnection);
#endif
    std::atexit(saveAtExit);
#ifdef Q_OS_UNIX
    catchSignals();
#endif
}
