// Standard input and output for a game on the console: single keys from a terminal, lines from a
// pipe, and neither ever blocks.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/core/grid.hpp"

namespace hollowgate {

/// The console. A terminal is given back as it was found.
class Terminal {
public:
    /// Takes over standard input.
    Terminal();
    ~Terminal();

    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Whether a person is typing, rather than a pipe or a file.
    bool interactive() const { return found_ != nullptr; }

    /// The columns and rows of the screen, if both input and output are a terminal.
    std::optional<Cell> screen() const;

    /// The next key, as the bytes that it sends, or from a pipe the next line; nothing yet if none.
    std::optional<std::string> next();

    /// Whether the input has ended, and next() has given all of it.
    bool exhausted() const { return closed_ && unread_.empty(); }

private:
    struct Settings;

    /// Takes in what has arrived, or notes the end, and says whether there was either.
    bool read_more();

    /// How many of the unread bytes make the next key or line; 0 if it is not complete.
    std::size_t next_length() const;

    std::unique_ptr<Settings> found_;  ///< A terminal's settings before.
    std::string unread_;               ///< Bytes that next() has yet to give.
    bool closed_ = false;              ///< Whether no more will come.
};

/// Discards standard error for as long as it lives, for libraries that write there directly.
class QuietErrors {
public:
    /// Starts discarding.
    QuietErrors();

    /// Brings standard error back.
    ~QuietErrors();

    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;

private:
    int kept_;  ///< The C library's number for the real one.
};

/// Keeps a click in the console from holding up this program's output, and so the program.
void keep_console_flowing();

}  // namespace hollowgate
