# The two Debian packages. They depend on the libraries of the release that builds them.
set(HOLLOWGATE_MAINTAINER "The Hollowgate authors <authors@hollowgate.example>"
  CACHE STRING "The packages' maintainer, with an address")

# Each package has a changelog in Debian's format, which points to the project's own.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS COPYONLY)
execute_process(COMMAND gzip -9nfk changelog NEWS WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
  COMMAND_ERROR_IS_FATAL ANY)
set(logs ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${CMAKE_CURRENT_BINARY_DIR}/NEWS.gz)
install(FILES ${logs} DESTINATION share/doc/hollowgate-server COMPONENT server)
if(HOLLOWGATE_WINDOW)
  install(FILES ${logs} DESTINATION share/doc/hollowgate COMPONENT client)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${HOLLOWGATE_MAINTAINER})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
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
list(JOIN font_packages ", " fonts)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "hollowgate-server (= ${PROJECT_VERSION}), ${fonts}")

# The section `games` is for programs in /usr/games, where neither systemd nor sudo would find the
# server, and the game must lie beside that.
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION x11)
