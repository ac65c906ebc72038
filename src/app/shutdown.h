#pragma once

#include <QObject>

#include <functional>

// Saves when the program is ended from outside: by SIGTERM, SIGHUP or SIGINT, by logging out, or
// by the loss of the display. There can be only one.
class Shutdown : public QObject
{
    Q_OBJECT

public:
    explicit Shutdown(std::function<void()> saveAll);
    ~Shutdown() override;

private:
    void catchSignals();
    static void saveAtExit();

    std::function<void()> m_saveAll;
};
