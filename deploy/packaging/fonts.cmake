# Reads fonts.txt into the lists `font_packages` and `font_files`.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/fonts.txt font_lines REGEX "^[^#]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/fonts.txt)
list(TRANSFORM font_lines REPLACE " .*" "" OUTPUT_VARIABLE font_packages)
list(TRANSFORM font_lines REPLACE ".* " "" OUTPUT_VARIABLE font_files)
list(REMOVE_DUPLICATES font_packages)
