# What the server and the clients share.
hollowgate_library(core proto fmt::fmt tl::expected OpenSSL::Crypto ICU::i18n ICU::uc
  tomlplusplus::tomlplusplus)
set_source_files_properties(core/release.cpp PROPERTIES
  COMPILE_DEFINITIONS HOLLOWGATE_RELEASE="${PROJECT_VERSION}")
hollowgate_library(pictures common_core JPEG::JPEG PkgConfig::spng GIF::GIF PkgConfig::exif)
hollowgate_library(platform common_core Threads::Threads)
if(HOLLOWGATE_WINDOW AND WIN32)
  hollowgate_library(platform/display common_platform)
elseif(HOLLOWGATE_WINDOW)
  find_package(X11 REQUIRED)
  pkg_check_modules(xkbcommon REQUIRED IMPORTED_TARGET xkbcommon)
  hollowgate_library(platform/display common_core X11::X11 PkgConfig::xkbcommon)
endif()
hollowgate_library(wire common_platform OpenSSL::SSL PkgConfig::zstd)
hollowgate_library(modes/labyrinth common_core)
hollowgate_library(modes/designborne common_core)
hollowgate_library(modes/crossing common_core)
