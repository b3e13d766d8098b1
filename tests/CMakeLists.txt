find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(rightwell_test_support STATIC
    support/captures.cpp
    support/filled_history.cpp
    support/games.cpp
    support/recordings.cpp
    support/scenes.cpp
    support/suite.cpp
    support/trace_comparison.cpp
)
target_include_directories(rightwell_test_support PUBLIC .)
target_link_libraries(rightwell_test_support PUBLIC rightwell_storage Qt6::Test)
target_compile_definitions(rightwell_test_support PUBLIC
    RIGHTWELL_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    RIGHTWELL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

function(rightwell_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE rightwell_test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endfunction()

# One program, in which each RIGHTWELL_TEST class of the sources is a CTest test labelled NAME.
function(rightwell_add_tests name)
    rightwell_add_program(${name} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp" ${ARGN})
    target_link_libraries(${name} PRIVATE rightwell_translations)
    target_precompile_headers(${name} PRIVATE <QtCore> <QTest>)
    # The code under test is optimised. Optimising the tests too would only slow the build.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    foreach(source IN LISTS ARGN)
        file(STRINGS "${source}" registrations REGEX "^RIGHTWELL_TEST\\(")
        foreach(registration IN LISTS registrations)
            string(REGEX REPLACE ".*\\((.*)\\).*" "\\1" class "${registration}")
            add_test(NAME ${class} COMMAND ${name} ${class})
            set_tests_properties(${class} PROPERTIES LABELS ${name} TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()

rightwell_add_tests(rules_tests
    conformance/conformance_test.cpp
    core/dx_test.cpp
    core/game_boy_test.cpp
    core/known_figures_test.cpp
    core/screen_test.cpp
    support/allocations.cpp
    trainers/coach_test.cpp
    trainers/combinations_test.cpp
    trainers/crash_modes_test.cpp
    trainers/drills_test.cpp
    trainers/game_test.cpp
    trainers/logbook_test.cpp
    trainers/match_test.cpp
    trainers/maxout_chance_test.cpp
    trainers/outlook_test.cpp
    trainers/pilot.cpp
    trainers/playback_test.cpp
    trainers/random_games_test.cpp
    trainers/reach_test.cpp
    trainers/recording_test.cpp
    trainers/replay_test.cpp
    trainers/setup_test.cpp
    trainers/stack_test.cpp
    trainers/tally_test.cpp
    trainers/tap_counter_test.cpp
    trainers/trends_test.cpp
)

rightwell_add_tests(storage_tests
    cli/coach_commands_test.cpp
    cli/command_line_test.cpp
    cli/import_test.cpp
    storage/backup_test.cpp
    storage/database_test.cpp
    storage/export_test.cpp
    storage/game_record_test.cpp
    storage/history_test.cpp
    storage/lessons_test.cpp
    storage/samples_test.cpp
    storage/schema_test.cpp
    storage/sessions_test.cpp
    text/translations_test.cpp
)
list(JOIN RIGHTWELL_SCAN "|" scan)
set_source_files_properties(text/translations_test.cpp PROPERTIES
    COMPILE_DEFINITIONS "RIGHTWELL_SCAN=\"$<TARGET_FILE:Qt6::lupdate>|${scan}\"")

if(UNIX)
    rightwell_add_program(history_puppet storage/history_puppet.cpp)
    rightwell_add_tests(fault_tests storage/crash_test.cpp storage/fault_test.cpp storage/puppet.cpp)
endif()

add_subdirectory(fuzz)

# Benchmarks are built with the tests and run by hand: a busy machine must not fail a test.
rightwell_add_program(bench_steps bench/steps.cpp)
rightwell_add_program(bench_seek bench/seek.cpp)
rightwell_add_program(make_history bench/make_history.cpp)

add_subdirectory(window)
add_subdirectory(packaging)
