if(UNIX AND NOT APPLE)
    add_test(NAME InstallTest COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh"
        "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}")
    set_tests_properties(InstallTest PROPERTIES LABELS packaging TIMEOUT 600)
endif()
