// Real child processes for tests. Their output goes to files, so that none ever blocks on a pipe.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/support/paths.hpp"
#include "tests/support/waiting.hpp"

namespace hollowgate::testing {

/// A program's name, then its arguments.
using Words = std::vector<std::string>;

/// A running program, which is killed with this object or with the test.
class Process {
public:
    /// Starts `command`, with `input` as all of its standard input, and an XDG data folder of its
    /// own.
    explicit Process(const Words& command, std::string_view input = {});
    ~Process();

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// All that it has written to standard output so far.
    std::string output() const { return contents_of(scratch_.path() + "/out"); }

    /// All that it has written to standard error so far.
    std::string errors() const { return contents_of(scratch_.path() + "/err"); }

    /// Waits for its first line of output, and returns it; throws if none comes.
    std::string first_line();

    /// Its process id.
    pid_t id() const { return id_; }

    /// Whether it has not ended.
    bool running();

    /// Waits up to `patience` for it to end. Returns its exit status, 128 more than the signal that
    /// killed it, or -1 if it is still running.
    int wait(Time patience = long_enough);

    /// Sends it the signal `number`.
    void signal(int number) const;

    /// How much memory it holds, in KiB.
    long resident_kib() const;

    /// How much processor time it has used.
    Time processor_time() const;

private:
    Scratch scratch_;            ///< Holds its input and output.
    pid_t id_;                   ///< The process.
    std::optional<int> status_;  ///< Once it has ended.
};

/// Whether the programs were built with a sanitizer, which changes what memory they take.
bool sanitized();

/// What goes before a program to cap its memory at 400 MiB, unless a sanitizer reserves far more.
Words capped();

/// What a program that has ended left behind.
struct Finished {
    int status;          ///< As Process::wait gives it.
    std::string output;  ///< Its standard output.
    std::string errors;  ///< Its standard error.
};

/// Runs `command` on `input` to its end.
Finished run(const Words& command, std::string_view input = {});

/// `first` followed by `second`.
Words operator+(Words first, const Words& second);

}  // namespace hollowgate::testing
