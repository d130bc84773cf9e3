// The desktop under X11.
#include "common/platform/display/display.hpp"

#include <cstdlib>

#include "common/core/names.hpp"

// Last, as it defines common words as macros.
#include <X11/Xlib.h>

namespace hollowgate {
namespace {

/// The program's connection to the X server, or null. It is never closed: a server whose last
/// client leaves resets or ends, and SFML aborts if it connects just then.
Display* connection() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// Whether `display` offers OpenGL. SFML crashes on one that does not.
bool has_opengl(Display* display) {
    int unused = 0;
    return XQueryExtension(display, "GLX", &unused, &unused, &unused) != False;
}

}  // namespace

Result<Cell> screen_size() {
    Display* display = connection();
    if (display == nullptr) {
        const char* name = std::getenv("DISPLAY");
        return fail("There is no display to open a window on ({}).",
                    name == nullptr ? "DISPLAY is not set" : "DISPLAY is " + in_quotes(name));
    }
    if (!has_opengl(display)) {
        return fail("The display {} has no OpenGL, as its GLX extension is missing.",
                    in_quotes(XDisplayString(display)));
    }
    const int screen = XDefaultScreen(display);
    return Cell{XDisplayWidth(display, screen), XDisplayHeight(display, screen)};
}

float screen_density() {
    return 1;
}

void set_icon(std::uintptr_t /*window*/) {}  // The desktop takes it from hollowgate.desktop.

void poll_window(std::uintptr_t /*window*/, const std::function<void()>& poll,
                 const std::function<void()>& /*meanwhile*/) {
    poll();
}

void show_failure(const std::string& /*message*/) {}  // Standard error always leads somewhere.

void set_full_screen(NativeWindow window, bool on) {
    Display* display = connection();
    if (display == nullptr) return;
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = on ? 1 : 0;
    event.xclient.data.l[1] =
        static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(display, XDefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XFlush(display);
}

}  // namespace hollowgate
