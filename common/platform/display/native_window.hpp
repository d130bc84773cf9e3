// What each system knows a window by, as SFML hands it out.
#pragma once

#ifdef _WIN32
struct HWND__;  // NOLINT(readability-identifier-naming): windows.h names it.
#endif

namespace hollowgate {

#ifdef _WIN32
using NativeWindow = HWND__*;  ///< An HWND.
#else
using NativeWindow = unsigned long;  ///< An X11 Window.
#endif

}  // namespace hollowgate
