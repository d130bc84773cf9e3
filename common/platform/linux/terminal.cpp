// The console on a POSIX system. A terminal is put into the mode in which keys arrive at once and
// are not echoed.
#include "common/platform/terminal.hpp"

#include <array>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// A terminal's modes.
struct Terminal::Settings : termios {};

Terminal::Terminal() {
    Settings settings{};
    if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
    found_ = std::make_unique<Settings>(settings);
    settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    settings.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

Terminal::~Terminal() {
    if (found_) tcsetattr(STDIN_FILENO, TCSAFLUSH, found_.get());
}

std::optional<Cell> Terminal::screen() const {
    winsize size{};
    if (!interactive() || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
    return size.ws_col > 0 ? Cell{size.ws_col, size.ws_row} : Cell{80, 24};
}

bool Terminal::read_more() {
    pollfd input{STDIN_FILENO, POLLIN};
    if (poll(&input, 1, 0) <= 0) return false;
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    closed_ = count <= 0;
    if (!closed_) unread_.append(bytes.data(), count);
    return true;
}

QuietErrors::QuietErrors() : kept_(dup(STDERR_FILENO)) {
    const Descriptor nowhere(open("/dev/null", O_WRONLY));
    dup2(nowhere.number(), STDERR_FILENO);
}

QuietErrors::~QuietErrors() {
    dup2(kept_, STDERR_FILENO);
    close(kept_);
}

void keep_console_flowing() {}  // No terminal here does that.

}  // namespace hollowgate
