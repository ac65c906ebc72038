#pragma once

#include <functional>
#include <memory>

// The X display, as a person's eye and hand meet it. It needs no help from the program on show,
// so the same clock times all of them. No window manager may be running.
class Desk
{
public:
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
    void forgetEvents();

private:
    void awaitPixel(int x, int y, int width, const std::function<bool(unsigned long)> &isWanted);

    struct Connection; // keeps Xlib's macros away from Qt's headers
    std::unique_ptr<Connection> m_x;
};
