# What `cmake --install` copies, and the Debian packages that CPack makes of it. The component
# `server` has all that needs no window; `client` adds the game. Programs find their maps and each
# other from their own folder, so the prefix can be anything, and can be moved.

# Installs `program` and its manual page, as part of `component`.
function(hollowgate_install component program)
  set(page ${program}.6.gz)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} manual-page VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual-page $<TARGET_FILE:${program}> ${page})
  add_custom_target(${program}-manual ALL DEPENDS ${page})
  install(TARGETS ${program} DESTINATION bin COMPONENT ${component})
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

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Hollowgate authors" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer game of mazes, quests and races")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME hollowgate-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
  "The server with its maps, and the console client with its bots.\nThe service is off until it is enabled.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME hollowgate)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game in a window. Play alone, join a server, or watch.")
# What no library reveals: solo play starts the server, and the fonts are the system's.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "hollowgate-server (= ${PROJECT_VERSION}), \
fonts-inter, fonts-vollkorn, fonts-dejavu-core, fonts-droid-fallback, fonts-lohit-deva")

include(CPack)
