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
const Shutdown *current = nullptr;
[[maybe_unused]] std::array<int, 2> pipeEnds{};

} // namespace

Shutdown::Shutdown(std::function<void()> saveAll)
    : m_saveAll(std::move(saveAll))
{
    current = this;
#ifndef QT_NO_SESSIONMANAGER
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, m_saveAll, Qt::DirectConnection);
#endif
    std::atexit(saveAtExit); // when the X server goes away, Qt calls exit()
    catchSignals();
}

Shutdown::~Shutdown()
{
    current = nullptr;
}

void Shutdown::saveAtExit()
{
    if (current && current->thread() == QThread::currentThread())
        current->m_saveAll();
}

// A signal handler may do next to nothing, so it sends a byte down a pipe to the event loop.
void Shutdown::catchSignals()
{
#ifdef Q_OS_UNIX
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        QCoreApplication::processEvents(); // a click may have come just before
        m_saveAll();
        QCoreApplication::exit();
    });
    const auto handler = [](int) { [[maybe_unused]] const auto sent = write(pipeEnds[1], "!", 1); };
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, handler) == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
#endif
}
