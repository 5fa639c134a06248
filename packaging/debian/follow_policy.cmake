# CPack runs this on the installed tree before packing it, to put things where Debian wants them.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/judge")

file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

file(READ "${doc}/LICENSE" licence)
file(REMOVE "${doc}/LICENSE")
configure_file("${CMAKE_CURRENT_LIST_DIR}/copyright.in" "${doc}/copyright" NO_SOURCE_PERMISSIONS)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/changelog.in" "${doc}/changelog" NO_SOURCE_PERMISSIONS)

configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/judge"
               COPYONLY NO_SOURCE_PERMISSIONS)

execute_process(COMMAND gzip -9n "${share}/man/man1/judge.1" "${doc}/changelog"
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R go+rX,go-w "${CPACK_TEMPORARY_DIRECTORY}"
                COMMAND_ERROR_IS_FATAL ANY)
