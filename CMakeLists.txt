# Hollowgate's build. Each source folder is one target, named after its path.
cmake_minimum_required(VERSION 3.25)
project(Hollowgate VERSION 0.2.0 LANGUAGES CXX)

option(HOLLOWGATE_WINDOW "Build the windowed client, which needs SFML" ON)
option(HOLLOWGATE_TESTS "Build the tests and benchmarks" ON)
option(HOLLOWGATE_FUZZER "Build the fuzzer, which needs Clang" OFF)
option(HOLLOWGATE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# With CMAKE_UNITY_BUILD, which all presets but `debug` set, a folder is compiled as one file. Most
# of a file's time goes on its headers, so that is several times as fast, for clang-tidy too.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)  # Installed programs find libraries outside the system's.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different folders share their cached objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
# From version 22 on, only Protobuf's own package knows which parts of Abseil it needs.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(argon2 REQUIRED IMPORTED_TARGET libargon2)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(strict INTERFACE)
target_include_directories(strict INTERFACE ${PROJECT_SOURCE_DIR})
# Designated initialisers leave members out on purpose, to take their defaults.
target_compile_options(strict INTERFACE -Wall -Wextra -Wconversion -Wshadow
  -Wno-missing-field-initializers $<$<BOOL:${HOLLOWGATE_WERROR}>:-Werror>)

# Makes a library of the sources in `folder`, which links the further arguments.
# In server/CMakeLists.txt, the folder modes/labyrinth becomes server_modes_labyrinth. A folder
# linux/ or windows/ in it holds the sources for that system alone.
function(hollowgate_library folder)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  string(REPLACE "/" "_" name ${name})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/${system}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC strict ${ARGN})
endfunction()

# Makes the program `name` of the sources in `folder`, which links the further arguments.
function(hollowgate_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE strict ${ARGN})
  # Command lines and outer loops are slow to optimise, and gain nothing by it.
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Programs find their maps from their own folder, as resource_folder() says.
if(WIN32)
  include(deploy/windows/build.cmake)
  set(resources ${PROJECT_BINARY_DIR}/bin)
else()
  set(resources ${PROJECT_BINARY_DIR}/share/hollowgate)
endif()
file(MAKE_DIRECTORY ${resources})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/maps ${resources}/maps SYMBOLIC)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)

# Asio 1.22 chooses its allocator by what was included before it, so one file would free with
# delete what another got from aligned_alloc.
foreach(user server_net server_ops client_session)
  target_compile_definitions(${user} PRIVATE ASIO_DISABLE_STD_ALIGNED_ALLOC)
endforeach()

if(WIN32)
  add_subdirectory(deploy/windows)
else()
  add_subdirectory(deploy/packaging)
endif()
if(HOLLOWGATE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
