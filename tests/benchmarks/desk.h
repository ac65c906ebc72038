#pragma once

#include <functional>
#include <memory>
#include <vector>

// The X display, as a person's eye and hand meet it. It needs no help from the program shown,
// so the same clock times all of them. No window manager may be running.
class Desk
{
public:
    // A stretch of one row of pixels.
    struct Strip
    {
        int x;
        int y;
        int width;
    };

    Desk();
    ~Desk();

    // Returns when a new window has been mapped and its middle has been painted.
    void awaitFirstFrame();
    void fillScreenWithWindow();
    void pointAt(int x, int y);
    void click();
    void pressF2();
    // Returns when a strong colour shows in that stretch of one row of pixels.
    void awaitInk(int x, int y, int width);
    // Notes how these look now; and returns when each of them looks different.
    void watch(const std::vector<Strip> &strips);
    void awaitChanges();
    void forgetEvents();

private:
    using Pixels = std::vector<unsigned long>;

    Pixels state(const Strip &strip);
    void await(const Strip &strip, const std::function<bool(const Pixels &)> &isWanted);

    std::vector<std::pair<Strip, Pixels>> m_watched;
    struct Connection; // keeps Xlib's macros away from Qt's headers
    std::unique_ptr<Connection> m_x;
};
