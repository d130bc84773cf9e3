# The clients. docs/architecture.md draws which folder may use which.
hollowgate_library(session common_wire Threads::Threads)
hollowgate_library(bots client_session)
hollowgate_library(bots/labyrinth client_bots common_modes_labyrinth)
hollowgate_library(bots/designborne client_bots common_modes_designborne)
hollowgate_library(bots/crossing client_bots common_modes_crossing)
hollowgate_library(bots/pilgrimage client_bots)
hollowgate_library(cli nlohmann_json::nlohmann_json
  client_bots_labyrinth client_bots_designborne client_bots_crossing client_bots_pilgrimage)
hollowgate_program(hollowgate-cli cli/main client_cli CLI11::CLI11)

if(NOT HOLLOWGATE_WINDOW)
  return()
endif()

find_package(glm REQUIRED)
find_package(OpenAL REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

# In the order of Fonts::fonts_. The game reads them from where they are found here.
foreach(font Inter-Regular.otf Inter-SemiBold.otf Vollkorn-Medium.ttf DejaVuSans.ttf
    DroidSansFallbackFull.ttf)
  find_file(FONT_${font} ${font} REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/vollkorn truetype/dejavu truetype/droid)
  list(APPEND fonts "\"${FONT_${font}}\"")
endforeach()
list(JOIN fonts "," fonts)
set_source_files_properties(ui/fonts.cpp PROPERTIES COMPILE_DEFINITIONS HOLLOWGATE_FONTS=${fonts})

hollowgate_library(ui common_platform common_pictures sfml-graphics)
hollowgate_library(audio common_platform sfml-audio OpenAL::OpenAL)
hollowgate_library(render common_core sfml-graphics glm::glm PkgConfig::epoxy)
hollowgate_library(scenes client_ui client_audio client_session)
hollowgate_library(scenes/labyrinth client_scenes client_render common_modes_labyrinth)
hollowgate_library(scenes/designborne client_scenes common_modes_designborne)
hollowgate_library(scenes/crossing client_scenes common_modes_crossing)
hollowgate_library(scenes/pilgrimage client_scenes)
hollowgate_library(screens client_scenes)
hollowgate_program(hollowgate app client_screens common_platform_display
  CLI11::CLI11 tomlplusplus::tomlplusplus
  client_scenes_labyrinth client_scenes_designborne client_scenes_crossing client_scenes_pilgrimage)
