# What `cmake --install` copies, and the Debian packages or the archive that CPack makes of it. The
# component `server` has all that needs no window; `client` adds the game. Programs find their maps
# and each other from their own folder, so the prefix can be anything, and can be moved.
option(HOLLOWGATE_PORTABLE "Install libraries and fonts too, and pack an archive" OFF)

# Installs `program` and its manual page, as part of `component`.
function(hollowgate_install component program)
  set(page ${program}.6.gz)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} manual-page VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual-page $<TARGET_FILE:${program}> ${page})
  add_custom_target(${program}-manual ALL DEPENDS ${page})
  install(TARGETS ${program} RUNTIME_DEPENDENCY_SET libraries DESTINATION bin COMPONENT ${component})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION share/man/man6
    COMPONENT ${component})
endfunction()

hollowgate_install(server hollowgate-server)
hollowgate_install(server hollowgate-cli)
block()
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
  set(doc share/doc/hollowgate-server)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps DESTINATION share/hollowgate)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc})
  install(FILES ../hollowgate.toml DESTINATION ${doc}/examples)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)
  install(FILES hollowgate-server.service DESTINATION lib/systemd/system)
endblock()

if(HOLLOWGATE_WINDOW)
  hollowgate_install(client hollowgate)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME client)
  install(FILES hollowgate.desktop DESTINATION share/applications)
  install(FILES hollowgate.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/hollowgate RENAME copyright)
endif()

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer game of mazes, quests and races")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

include(fonts.cmake)
if(HOLLOWGATE_PORTABLE)
  include(portable.cmake)
else()
  include(debian.cmake)
endif()
include(CPack)
