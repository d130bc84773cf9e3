# The archive that runs wherever it is unpacked: the whole installation, with its fonts and with
# every library that a desktop does not have.

# The libraries that are left to the system. A process has one library of each name, so an old copy
# of any that Mesa, the sound server's client or fontconfig loads would break those on a newer system.
set(system_libraries
  c dl m pthread rt atomic gcc_s "stdc\\+\\+"
  X11 Xcursor Xext Xfixes Xi Xrandr xkbcommon "wayland-[a-z]+" udev
  GL GLX OpenGL drm gbm
  asound pulse ogg vorbis vorbisenc
  fontconfig freetype harfbuzz
  "brotli[a-z]+" bsd z zstd
  crypto ssl)  # These two, so that they get the system's security updates.
list(JOIN system_libraries "|" system_libraries)

# The Debian packages whose code is compiled into the programs.
set(compiled_in libasio-dev libcli11-dev libexpected-dev libglm-dev libpcg-cpp-dev libsqlitecpp-dev
  libstb-dev nlohmann-json3-dev)

# An RPATH, unlike a RUNPATH, also serves the libraries, which so stay as Debian built them.
foreach(program hollowgate hollowgate-server hollowgate-cli)
  set_target_properties(${program} PROPERTIES
    INSTALL_RPATH "$ORIGIN/../lib/hollowgate" BUILD_WITH_INSTALL_RPATH ON)
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/hollowgate
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(${system_libraries})\\.so")
install(FILES ${font_files} DESTINATION share/hollowgate/fonts)
install(FILES README.txt ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
install(CODE "set(packages ${compiled_in} ${font_packages})
  set(architecture ${CMAKE_LIBRARY_ARCHITECTURE})")
install(SCRIPT licences.cmake)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME hollowgate-${PROJECT_VERSION}-linux)
