# What every target needs on Windows. 10 is the first version with UTF-8 as a program's encoding.
target_compile_definitions(strict INTERFACE _WIN32_WINNT=0x0A00 WINVER=0x0A00 WIN32_LEAN_AND_MEAN
  NOMINMAX U_STATIC_IMPLEMENTATION)
include_directories(SYSTEM ${HOLLOWGATE_WINDOWS_PREFIX}/mended)  # See libraries/recipes.sh.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lws2_32 -lmswsock -liphlpapi -lcrypt32 -lbcrypt -lwinmm")
# Linux gives a program's first thread 8 MiB of stack, and Windows would give it 2.
add_link_options(LINKER:--stack,8388608)
set(SFML_STATIC_LIBRARIES ON)
enable_language(RC)
