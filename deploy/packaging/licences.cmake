# The archive's last step of installation. It fills share/doc/licences with the copyright file of
# each Debian package in `packages`, and of each that gave a library for `architecture`.
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(licences "${prefix}/share/doc/licences")

file(GLOB libraries RELATIVE "${prefix}/lib/hollowgate" "${prefix}/lib/hollowgate/*")
list(TRANSFORM libraries PREPEND "*/${architecture}/")
execute_process(COMMAND dpkg-query --search ${libraries}
  OUTPUT_VARIABLE owners OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ": [^\n]*\n?" ";" owners "${owners}")
list(APPEND packages ${owners})
list(REMOVE_DUPLICATES packages)

# The copyright files refer to these for the licences' full texts.
file(INSTALL /usr/share/common-licenses DESTINATION "${licences}")
foreach(package ${packages})
  string(REGEX REPLACE ":.*" "" name ${package})
  file(COPY_FILE /usr/share/doc/${name}/copyright "${licences}/${name}.txt")
endforeach()
execute_process(
  COMMAND dpkg-query --show [[--showformat=${Package} ${source:Package}=${source:Version}\n]]
    ${packages}
  OUTPUT_FILE "${licences}/SOURCES" COMMAND_ERROR_IS_FATAL ANY)
