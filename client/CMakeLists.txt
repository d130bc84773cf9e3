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
find_package(SFML 2.5...<3 COMPONENTS graphics window audio)
if(NOT SFML_FOUND)
  message(FATAL_ERROR "The window needs SFML 2.5 or 2.6, and does not build with SFML 3. Name its "
    "folder with -DSFML_DIR, or leave the window out with `cmake --preset server`.")
endif()
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 raqm)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)

hollowgate_library(ui common_platform common_pictures sfml-graphics)
target_link_libraries(client_ui PRIVATE PkgConfig::fonts PkgConfig::sdl)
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
