add_library(rightwell_trainers STATIC
    coach/advisor.cpp
    coach/costs.cpp
    coach/features.cpp
    coach/grades.cpp
    coach/network.cpp
    coach/profile.cpp
    coach/reach.cpp
    coach/reasons.cpp
    coach/self_play.cpp
    coach/situation.cpp
    coach/turns.cpp
    drills/catalogue.cpp
    drills/combinations.cpp
    drills/crash_estimate.cpp
    drills/identity.cpp
    drills/line_cap.cpp
    drills/pace.cpp
    drills/seed.cpp
    drills/starting_position.cpp
    drills/takeover.cpp
    drills/tap_counter.cpp
    drills/transition.cpp
    qualifier/console.cpp
    recording/boards.cpp
    recording/game_end.cpp
    recording/ledger.cpp
    recording/ngf_file.cpp
    recording/ngf_frame.cpp
    recording/recording.cpp
    recording/spawns.cpp
    replay/playthrough.cpp
    replay/replay.cpp
    replay/snapshot.cpp
    replay/trace.cpp
    review/recording_playback.cpp
    review/replay_playback.cpp
    rule_sets/comparison.cpp
    rule_sets/game.cpp
    rule_sets/handheld_game.cpp
    rule_sets/handheld_options.cpp
    rule_sets/nes_game.cpp
    setup/all_options.cpp
    setup/game_options.cpp
    setup/message.cpp
    setup/option.cpp
    setup/setup.cpp
    setup/text.cpp
    statistics/ceiling.cpp
    statistics/logbook.cpp
    statistics/maxout_chance.cpp
    statistics/outlook.cpp
    statistics/score_display.cpp
    statistics/skill.cpp
    statistics/stack.cpp
    statistics/tally.cpp
    statistics/trends.cpp
    versus/computer.cpp
    versus/match.cpp
)
target_include_directories(rightwell_trainers PUBLIC .)
target_link_libraries(rightwell_trainers PUBLIC rightwell_core)
if(NOT MSVC)
    # Fused multiply-adds would let grades differ in the last digit from one processor to another.
    target_compile_options(rightwell_trainers PRIVATE -ffp-contract=off)
endif()

# It has its own copy of the coach's inner loops, so that those can be tuned to one machine.
find_package(Threads REQUIRED)
add_executable(train_coach EXCLUDE_FROM_ALL
    coach/costs.cpp
    coach/features.cpp
    coach/learning/main.cpp
    coach/learning/pupil.cpp
    coach/learning/school.cpp
    coach/network.cpp
    coach/reach.cpp
)
target_include_directories(train_coach PRIVATE .)
target_link_libraries(train_coach PRIVATE rightwell_core Threads::Threads)
set_target_properties(train_coach PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC AND NOT CMAKE_UNITY_BUILD)
    target_compile_options(train_coach PRIVATE -O3 -march=native -ffast-math)
endif()
