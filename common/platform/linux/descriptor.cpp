// File descriptors and errno.
#include "common/platform/descriptor.hpp"

#include <cerrno>

#include <unistd.h>

namespace hollowgate {

Descriptor::~Descriptor() {
    if (*this) close(number_);
}

tl::expected<std::size_t, std::error_code> Descriptor::read(std::span<char> buffer) const {
    const ssize_t count = ::read(number_, buffer.data(), buffer.size());
    if (count < 0) return tl::unexpected(last_system_error());
    return static_cast<std::size_t>(count);
}

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

}  // namespace hollowgate
