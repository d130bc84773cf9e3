// Ownership of one of the system's file descriptors or handles.
#pragma once

#include <cstdint>
#include <span>
#include <system_error>
#include <utility>

#include <tl/expected.hpp>

namespace hollowgate {

/// An open file, pipe or the like, which is closed with this object.
class Descriptor {
public:
#ifdef _WIN32
    using Number = std::intptr_t;  ///< A HANDLE.
#else
    using Number = int;  ///< A file descriptor.
#endif

    /// Takes `number`, as a system call returned it: negative if the call failed.
    explicit Descriptor(Number number) : number_(number) {}

    /// Takes that of `other`.
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}

    /// Closes it.
    ~Descriptor();

    /// Whether anything is open.
    explicit operator bool() const { return number_ >= 0; }

    /// Its number, for system calls. They fail on it if nothing is open.
    Number number() const { return number_; }

    /// Its number, which the caller is now to close.
    Number release() { return std::exchange(number_, -1); }

    /// Waits for bytes, puts them in `buffer`, and returns how many there are: 0 at the end.
    tl::expected<std::size_t, std::error_code> read(std::span<char> buffer) const;

private:
    Number number_;  ///< See number().
};

/// Why the last system call of this thread failed.
std::error_code last_system_error();

}  // namespace hollowgate
