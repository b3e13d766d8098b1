rightwell_add_tests(window_tests
    browsing.cpp
    coaching_test.cpp
    cursor_and_scale_test.cpp
    editor_test.cpp
    harness.cpp
    history_page_test.cpp
    interruption_test.cpp
    keyboard_test.cpp
    pad_test.cpp
    practice_test.cpp
    program_test.cpp
    qualifier_test.cpp
    review_test.cpp
    rule_sets_test.cpp
    session_test.cpp
    sight_and_sound_test.cpp
    transfers_test.cpp
    virtual_display.cpp
)
target_link_libraries(window_tests PRIVATE rightwell_window rightwell_resources)

add_executable(bench_window ../bench/window.cpp virtual_display.cpp)
target_link_libraries(bench_window PRIVATE
    rightwell_test_support rightwell_window rightwell_resources rightwell_translations)
set_target_properties(bench_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_executable(bench_history ../bench/history.cpp virtual_display.cpp)
target_link_libraries(bench_history PRIVATE
    rightwell_test_support rightwell_window rightwell_resources rightwell_translations)
set_target_properties(bench_history PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
