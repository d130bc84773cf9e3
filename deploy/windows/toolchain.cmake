# Cross-compiles for 64-bit Windows with Debian's MinGW-w64, against the libraries that
# build-libraries has put in the folder $HOLLOWGATE_WINDOWS_PREFIX.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine)

set(HOLLOWGATE_WINDOWS_PREFIX "$ENV{HOLLOWGATE_WINDOWS_PREFIX}" CACHE PATH "The libraries")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HOLLOWGATE_WINDOWS_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${HOLLOWGATE_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${HOLLOWGATE_WINDOWS_PREFIX}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static)
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${HOLLOWGATE_WINDOWS_PREFIX}/include)

# The compiler's own libraries go into each program, so that none has to be shipped.
foreach(kind EXE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT -static)
endforeach()
