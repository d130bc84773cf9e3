// The Windows console. It is put into the mode in which keys arrive at once, are not echoed, and
// send the same bytes as on a POSIX terminal.
#include "common/platform/terminal.hpp"

#include <array>

#include <fcntl.h>
#include <io.h>

#include "common/platform/windows/win32.hpp"

namespace hollowgate {
namespace {

/// What was typed at the console `input` and not yet read, in UTF-8.
std::string typed_at(HANDLE input) {
    std::wstring text;
    INPUT_RECORD record{};
    DWORD count = 0;
    while (PeekConsoleInputW(input, &record, 1, &count) != 0 && count > 0 &&
           ReadConsoleInputW(input, &record, 1, &count) != 0) {
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        if (record.EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0)
            text += key.uChar.UnicodeChar == L'\r' ? L'\n' : key.uChar.UnicodeChar;
    }
    return narrow(text);
}

}  // namespace

/// A console's mode.
struct Terminal::Settings {
    DWORD mode;  ///< Of its input.
};

Terminal::Terminal() {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    Settings settings{};
    if (GetConsoleMode(input, &settings.mode) == 0) return;
    found_ = std::make_unique<Settings>(settings);
    SetConsoleMode(input, (settings.mode & ~DWORD{ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT}) |
                              ENABLE_VIRTUAL_TERMINAL_INPUT);
}

Terminal::~Terminal() {
    if (found_) SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), found_->mode);
}

std::optional<Cell> Terminal::screen() const {
    CONSOLE_SCREEN_BUFFER_INFO facts{};
    if (!interactive() || GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &facts) == 0)
        return std::nullopt;
    const SMALL_RECT& shown = facts.srWindow;
    return Cell{shown.Right - shown.Left + 1, shown.Bottom - shown.Top + 1};
}

bool Terminal::read_more() {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (interactive()) {
        const std::string typed = typed_at(input);
        unread_ += typed;
        return !typed.empty();
    }
    DWORD count = 0;
    if (PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) != 0 && count == 0) return false;
    std::array<char, 4096> bytes{};
    closed_ = ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) == 0 || count == 0;
    if (!closed_) unread_.append(bytes.data(), count);
    return true;
}

QuietErrors::QuietErrors() : kept_(_dup(_fileno(stderr))) {
    const int nowhere = _open("NUL", _O_WRONLY);
    _dup2(nowhere, _fileno(stderr));
    _close(nowhere);
}

QuietErrors::~QuietErrors() {
    _dup2(kept_, _fileno(stderr));
    _close(kept_);
}

void keep_console_flowing() {
    static DWORD before = 0;
    if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &before) == 0) return;
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE),
                   (before | ENABLE_EXTENDED_FLAGS) & ~DWORD{ENABLE_QUICK_EDIT_MODE});
    std::atexit([] { SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), before); });
}

}  // namespace hollowgate
