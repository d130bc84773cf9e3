# The Windows programs' manifest and icon, and the zip that CPack makes of them. The programs lie at
# its top, with all that they need beside them.
include(../packaging/fonts.cmake)
set(libraries ${HOLLOWGATE_WINDOWS_PREFIX})

set(drawing ${PROJECT_SOURCE_DIR}/deploy/packaging/hollowgate.svg)
set(sizes 16 32 48 256)
set(renderings)
foreach(size ${sizes})
  list(APPEND renderings COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${drawing})
endforeach()
list(TRANSFORM sizes APPEND .png)
add_custom_command(OUTPUT hollowgate.ico DEPENDS ${drawing} ${renderings}
  COMMAND icotool -c -o hollowgate.ico ${sizes})
add_library(manifest OBJECT program.rc)
add_library(icon OBJECT icon.rc hollowgate.ico)
set_source_files_properties(program.rc PROPERTIES
  OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
set_source_files_properties(icon.rc PROPERTIES
  OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/hollowgate.ico)
target_include_directories(icon PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set(programs hollowgate hollowgate-server hollowgate-cli)
foreach(program ${programs})
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:manifest>)
endforeach()
# No shell expands wildcards here, and with this the C library does, as for `check *.txt`.
target_link_options(hollowgate-server PRIVATE -l:CRT_glob.o)
target_sources(hollowgate PRIVATE $<TARGET_OBJECTS:icon>)
set_target_properties(hollowgate PROPERTIES WIN32_EXECUTABLE ON)  # No console opens behind it.

file(GLOB dlls ${libraries}/bin/*.dll)
file(COPY ${dlls} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
list(APPEND font_files fonts.conf)
file(COPY ${font_files} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)

install(TARGETS ${programs} DESTINATION .)
install(FILES ${dlls} README.txt DESTINATION .)
install(FILES ${font_files} DESTINATION fonts)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME hollowgate.txt)
install(DIRECTORY ${libraries}/licences DESTINATION . REGEX "googletest|rapidcheck" EXCLUDE)
foreach(package ${font_packages} mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's notices refer to these for their full text.
install(DIRECTORY /usr/share/common-licenses DESTINATION licences FILES_MATCHING REGEX "-[0-9.]+$")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hollowgate-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
