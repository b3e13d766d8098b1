add_library(rightwell_window_support OBJECT harness.cpp virtual_display.cpp)
target_link_libraries(rightwell_window_support PUBLIC rightwell_test_support rightwell_window)

rightwell_add_tests(window_tests
    blemishes.cpp
    browsing.cpp
    coaching_test.cpp
    cursor_and_scale_test.cpp
    editor_test.cpp
    half_hour_test.cpp
    history_page_test.cpp
    interruption_test.cpp
    keyboard_test.cpp
    pad_test.cpp
    practice_test.cpp
    program_test.cpp
    qualifier_test.cpp
    review_test.cpp
    rule_sets_test.cpp
    screens_test.cpp
    session_test.cpp
    settings_test.cpp
    sight_and_sound_test.cpp
    transfers_test.cpp
)
target_link_libraries(window_tests PRIVATE rightwell_window_support rightwell_resources)

# These read the process's figures as Linux gives them.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
foreach(subject IN ITEMS history soak window)
    rightwell_add_program(bench_${subject} ../bench/${subject}.cpp)
    target_link_libraries(bench_${subject} PRIVATE
        rightwell_window_support rightwell_resources rightwell_translations)
endforeach()
