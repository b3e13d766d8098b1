find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(rightwell_test_support STATIC support/suite.cpp)
target_include_directories(rightwell_test_support PUBLIC .)
target_link_libraries(rightwell_test_support PUBLIC rightwell_storage Qt6::Test)
target_compile_definitions(rightwell_test_support PUBLIC
    RIGHTWELL_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    RIGHTWELL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program, in which each RIGHTWELL_TEST class of the sources is a CTest test labelled NAME.
function(rightwell_add_tests name)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp" ${ARGN})
    target_link_libraries(${name} PRIVATE rightwell_test_support rightwell_translations)
    target_precompile_headers(${name} PRIVATE <QtCore> <QTest>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    foreach(source IN LISTS ARGN)
        file(STRINGS "${source}" registrations REGEX "^RIGHTWELL_TEST\\(")
        foreach(registration IN LISTS registrations)
            string(REGEX REPLACE ".*\\((.*)\\).*" "\\1" class "${registration}")
            add_test(NAME ${class} COMMAND ${name} ${class})
            set_tests_properties(${class} PROPERTIES LABELS ${name} TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()
