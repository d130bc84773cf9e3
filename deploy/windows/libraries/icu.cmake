# Builds ICU's common library for Windows, with only the data that the game uses. ICU's own build
# would first compile all of it for this machine, and add 30 MB of data to each program.
cmake_minimum_required(VERSION 3.25)
project(ICU LANGUAGES C CXX)

file(GLOB data source/data/in/icudt*l.dat)
get_filename_component(name ${data} NAME_WE)
file(WRITE ${PROJECT_BINARY_DIR}/wanted.txt
  "brkitr/char.brk\nbrkitr/res_index.res\nbrkitr/root.res\ncnvalias.icu\nibm-5348_P100-1997.cnv\nnfkc.nrm\n")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/items/brkitr)
string(REGEX REPLACE "l$" "" entry ${name})
add_custom_command(OUTPUT ${name}_dat.c
  COMMAND icupkg --ignore-deps -x wanted.txt -d items ${data}
  COMMAND icupkg --ignore-deps -tl -a wanted.txt -s items new ${name}.dat
  COMMAND genccode ${name}.dat)

file(GLOB sources source/common/*.cpp)
add_library(icuuc ${sources} ${name}_dat.c)
target_include_directories(icuuc PRIVATE source/common)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION)
set_source_files_properties(${name}_dat.c PROPERTIES
  COMPILE_OPTIONS "-UU_COMMON_IMPLEMENTATION;-D${name}_dat=${entry}_dat")

file(GLOB sources source/i18n/cs*.cpp
  source/i18n/inputext.cpp source/i18n/ucsdet.cpp source/i18n/ucln_in.cpp)
add_library(icuin ${sources})
target_include_directories(icuin PRIVATE source/common source/i18n)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION U_STATIC_IMPLEMENTATION)

install(TARGETS icuuc icuin)
install(DIRECTORY source/common/unicode source/i18n/unicode TYPE INCLUDE)
