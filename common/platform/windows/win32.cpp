// Handles, GetLastError(), and the system's UTF-16.
#include "common/platform/windows/win32.hpp"

#include <algorithm>

#include "common/core/icu.hpp"

namespace hollowgate {

Descriptor::~Descriptor() {
    if (*this) CloseHandle(handle_of(*this));
}

tl::expected<std::size_t, std::error_code> Descriptor::read(std::span<char> buffer) const {
    const auto room = static_cast<DWORD>(std::min<std::size_t>(buffer.size(), 1 << 24));
    DWORD count = 0;
    if (ReadFile(handle_of(*this), buffer.data(), room, &count, nullptr) != 0) return count;
    if (GetLastError() == ERROR_BROKEN_PIPE) return 0;
    return tl::unexpected(last_system_error());
}

std::error_code last_system_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

std::wstring widen(std::string_view text) {
    const icu::UnicodeString units = to_icu(text);
    return {units.getBuffer(), units.getBuffer() + units.length()};
}

std::string narrow(std::wstring_view text) {
    return from_icu({text.data(), static_cast<std::int32_t>(text.size())});
}

}  // namespace hollowgate
