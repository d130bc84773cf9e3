# What the server and the clients share.
hollowgate_library(core protobuf::libprotobuf fmt::fmt tl::expected PkgConfig::utf8proc PkgConfig::stb)
set_source_files_properties(core/release.cpp PROPERTIES
  COMPILE_DEFINITIONS HOLLOWGATE_RELEASE="${PROJECT_VERSION}")
hollowgate_library(wire common_core proto OpenSSL::SSL PkgConfig::zstd)
hollowgate_library(motion common_core proto)
