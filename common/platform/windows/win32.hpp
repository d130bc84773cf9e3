// The Windows API, and what the files of this folder share in using it.
#pragma once

#include <string>
#include <string_view>

#include <winsock2.h>
// After Winsock, or it brings an older one.
#include <windows.h>

#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// Takes `handle`, as a call returned it: null or invalid if the call failed.
inline Descriptor owned(HANDLE handle) {
    return Descriptor(handle == nullptr ? -1 : reinterpret_cast<Descriptor::Number>(handle));
}

/// The handle that `descriptor` owns.
inline HANDLE handle_of(const Descriptor& descriptor) {
    return reinterpret_cast<HANDLE>(descriptor.number());  // NOLINT(performance-no-int-to-ptr)
}

/// The UTF-8 `text` as UTF-16.
std::wstring widen(std::string_view text);

/// The UTF-16 `text` as UTF-8.
std::string narrow(std::wstring_view text);

/// In a child's environment, this says that it is to stop when its standard input is closed.
constexpr const char* stop_with_input = "HOLLOWGATE_STOP_WITH_INPUT";

}  // namespace hollowgate
