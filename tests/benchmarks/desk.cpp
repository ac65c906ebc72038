#include "benchmarks/desk.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>

namespace {

[[noreturn]] void giveUp(const char *reason)
{
    std::fprintf(stderr, "bench: %s\n", reason);
    std::exit(1);
}

} // namespace

struct Desk::Connection
{
    Display *display = XOpenDisplay(nullptr);
    Window root = 0;
    Window window = 0;
    Damage damage = 0;

    XEvent nextEvent() const
    {
        pollfd socket{ConnectionNumber(display), POLLIN, 0};
        while (!XPending(display)) {
            if (poll(&socket, 1, 20'000) == 0)
                giveUp("nothing was painted for 20 seconds");
        }
        XEvent event;
        XNextEvent(display, &event);
        return event;
    }
};

Desk::Desk()
    : m_x(std::make_unique<Connection>())
{
    if (!m_x->display)
        giveUp("there is no display");
    m_x->root = DefaultRootWindow(m_x->display);
    XSelectInput(m_x->display, m_x->root, SubstructureNotifyMask);
    int unused = 0;
    XDamageQueryExtension(m_x->display, &unused, &unused);
    m_x->damage = XDamageCreate(m_x->display, m_x->root, XDamageReportNonEmpty);
}

Desk::~Desk()
{
    XCloseDisplay(m_x->display);
}

void Desk::forgetEvents()
{
    XSync(m_x->display, True);
}

void Desk::awaitFirstFrame()
{
    XEvent event = m_x->nextEvent();
    while (event.type != MapNotify)
        event = m_x->nextEvent();
    m_x->window = event.xmap.window;
    XWindowAttributes place;
    XGetWindowAttributes(m_x->display, m_x->window, &place);
    await({place.x + place.width / 2, place.y + place.height / 2, 1},
          [](const Pixels &row) { return row.front() != 0; }); // the empty screen is black
}

void Desk::awaitInk(int x, int y, int width)
{
    const auto isInk = [](unsigned long pixel) {
        const auto [least, most] = std::minmax({pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255});
        return most - least > 125; // the ghost under the pointer is far paler
    };
    await({x, y, width},
          [&](const Pixels &row) { return std::any_of(row.begin(), row.end(), isInk); });
}

void Desk::watch(const std::vector<Strip> &strips)
{
    m_watched.clear();
    for (const Strip &strip : strips)
        m_watched.emplace_back(strip, state(strip));
}

void Desk::awaitChanges()
{
    for (const auto &watched : m_watched)
        await(watched.first, [&](const Pixels &row) { return row != watched.second; });
}

Desk::Pixels Desk::state(const Strip &strip)
{
    XImage *image =
        XGetImage(m_x->display, m_x->root, strip.x, strip.y, strip.width, 1, AllPlanes, ZPixmap);
    Pixels row(strip.width);
    for (int column = 0; column < strip.width; ++column)
        row[column] = XGetPixel(image, column, 0) & 0xffffff;
    XDestroyImage(image);
    return row;
}

// Sleeps until something is painted, so that looking takes no time from the program.
void Desk::await(const Strip &strip, const std::function<bool(const Pixels &)> &isWanted)
{
    for (;; m_x->nextEvent()) {
        XDamageSubtract(m_x->display, m_x->damage, None, None);
        if (isWanted(state(strip)))
            return;
    }
}

void Desk::fillScreenWithWindow()
{
    XMoveResizeWindow(m_x->display, m_x->window, 0, 0, DisplayWidth(m_x->display, 0),
                      DisplayHeight(m_x->display, 0));
    XSetInputFocus(m_x->display, m_x->window, RevertToNone, CurrentTime);
    XFlush(m_x->display);
}

void Desk::pointAt(int x, int y)
{
    XTestFakeMotionEvent(m_x->display, 0, x, y, 0);
    XFlush(m_x->display);
}

void Desk::click()
{
    for (const Bool isDown : {True, False})
        XTestFakeButtonEvent(m_x->display, 1, isDown, 0);
    XFlush(m_x->display);
}

void Desk::pressF2()
{
    for (const Bool isDown : {True, False})
        XTestFakeKeyEvent(m_x->display, XKeysymToKeycode(m_x->display, XK_F2), isDown, 0);
    XFlush(m_x->display);
}
