// The process's streams, clock, priority and user on Windows. Its manifest makes UTF-8 the encoding
// of its arguments, its environment and the names of files.
#include "common/platform/process.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <io.h>

#include "common/platform/windows/win32.hpp"

// After windows.h, which it needs.
#include <timeapi.h>

namespace hollowgate {
namespace {

/// Has `stream`, the standard handle `which`, lead somewhere. A program with a window starts
/// without: it gets the console that it was started from, if it is `attached` to one. Lines in a
/// file or a pipe end as they do on Linux.
void prepare_output(std::FILE* stream, DWORD which, bool attached) {
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0)
        std::freopen(attached ? "CONOUT$" : "NUL", "w", stream);
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(which), &mode) != 0) {
        SetConsoleMode(GetStdHandle(which), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } else {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

/// Has the console take UTF-8 until the program ends.
void use_utf8_console() {
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(before);
    });
}

/// Turns the console's `event` into SIGTERM, unless it is Ctrl-C. Windows ends a process whose
/// console closes as soon as this returns, or after five seconds.
BOOL WINAPI on_console_event(DWORD event) {
    if (event == CTRL_C_EVENT) return FALSE;
    std::raise(SIGTERM);
    Sleep(INFINITE);
    return TRUE;
}

/// Raises SIGTERM once the parent has closed its end of standard input.
void await_parent() {
    char byte = 0;
    DWORD count = 0;
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr);
    std::raise(SIGTERM);
}

}  // namespace

void prepare_process() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    prepare_output(stdout, STD_OUTPUT_HANDLE, attached);
    prepare_output(stderr, STD_ERROR_HANDLE, attached);
    use_utf8_console();
    timeBeginPeriod(1);  // Or every sleep would last a multiple of 16 ms.

    // The C library adds its handler with the first use of SIGINT, and the later one goes first.
    std::signal(SIGINT, SIG_DFL);
    SetConsoleCtrlHandler(on_console_event, TRUE);
    if (std::getenv(stop_with_input) != nullptr) std::thread(await_parent).detach();
}

void allow_many_descriptors() {}  // Windows sets no low limit on sockets.

void give_way() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::string user_name() {
    std::array<wchar_t, 257> name{};
    DWORD size = name.size();
    GetUserNameW(name.data(), &size);
    return narrow(name.data());
}

char path_list_separator() {
    return ';';
}

}  // namespace hollowgate
