#pragma once

#include <future>

// Finding the system's fonts is the slowest step of a start. This does it on another thread, while
// the files are read and the window is built.
class FontSearch
{
public:
    // Make it before the application: a thread that is already waiting gets going sooner.
    FontSearch();

    // Call both, while there is an application.
    void start() { m_go.set_value(); }
    void finish() { m_search.wait(); }

private:
    std::promise<void> m_go;
    std::future<void> m_search;
};
