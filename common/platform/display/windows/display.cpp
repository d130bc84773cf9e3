// The Windows desktop. The manifest declares that the game draws at the screen's own density, so
// every size here is in true pixels.
#include "common/platform/display/display.hpp"

#include "common/platform/windows/win32.hpp"

namespace hollowgate {
namespace {

/// What poll_window() is to call while it is held up; null at other times.
// NOLINTNEXTLINE(*-non-const-global-variables): a timer's callback has no other way to it.
const std::function<void()>* while_held = nullptr;

}  // namespace

Result<Cell> screen_size() {
    return Cell{GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
}

float screen_density() {
    return static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI;
}

void set_icon(NativeWindow window) {
    const HICON icon = LoadIconW(GetModuleHandleW(nullptr), L"HOLLOWGATE");
    for (const WPARAM size : {ICON_SMALL, ICON_BIG})
        SendMessageW(window, WM_SETICON, size, reinterpret_cast<LPARAM>(icon));
}

void poll_window(NativeWindow window, const std::function<void()>& poll,
                 const std::function<void()>& meanwhile) {
    // While a window is dragged or resized, or its menu is open, Windows runs a loop of its own.
    // That still serves timers.
    constexpr UINT_PTR timer = 1;
    while_held = &meanwhile;
    SetTimer(window, timer, 30, [](HWND, UINT, UINT_PTR, DWORD) {
        if (while_held != nullptr) (*while_held)();
    });
    poll();
    KillTimer(window, timer);
    while_held = nullptr;
}

void show_failure(const std::string& message) {
    const DWORD kind = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    if (GetConsoleWindow() == nullptr && kind != FILE_TYPE_DISK && kind != FILE_TYPE_PIPE)
        MessageBoxW(nullptr, widen(message).c_str(), L"Hollowgate", MB_ICONERROR);
}

void set_full_screen(NativeWindow window, bool on) {
    static WINDOWPLACEMENT windowed{sizeof windowed};  // Where it was before it filled the screen.
    const LONG style = GetWindowLongW(window, GWL_STYLE);
    if (!on) {
        SetWindowLongW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(window, &windowed);
        SetWindowPos(window, nullptr, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        return;
    }
    MONITORINFO monitor{sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    GetWindowPlacement(window, &windowed);
    SetWindowLongW(window, GWL_STYLE, style & ~WS_OVERLAPPEDWINDOW);
    const auto [left, top, right, bottom] = monitor.rcMonitor;
    SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
}

}  // namespace hollowgate
