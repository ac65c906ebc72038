#pragma once

#include <QThreadPool>

// The one thread that writes files, so that a click never waits for the disk. Its jobs run in the
// order in which they were started.
class Writer : public QThreadPool
{
    Q_OBJECT

public:
    static constexpr int msUntilNextTry = 5000; // after a write has failed

    Writer()
    {
        setMaxThreadCount(1);
        setExpiryTimeout(-1); // a thread that waits to expire would wake an idle program
    }
};
