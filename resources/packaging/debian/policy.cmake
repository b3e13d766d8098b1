# CPack runs this on the staged files, for what Debian's policy asks beyond a plain install.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(doc "${share}/doc/rightwell")

file(RENAME "${doc}/LICENSE" "${doc}/copyright")
file(READ "${doc}/README.md" readme)
string(REPLACE "](LICENSE)" "](copyright)" readme "${readme}")
file(WRITE "${doc}/README.md" "${readme}")

file(COPY_FILE "${CPACK_RIGHTWELL_CHANGELOG}" "${doc}/changelog")
file(MAKE_DIRECTORY "${share}/lintian/overrides")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/rightwell")

file(GLOB pages "${share}/man/man6/*.6")
execute_process(COMMAND gzip -9n ${pages} "${doc}/changelog" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
    COMMAND_ERROR_IS_FATAL ANY)
