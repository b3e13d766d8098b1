add_library(rightwell_trainers STATIC
    drills/catalogue.cpp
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
    replay/game.cpp
    replay/playthrough.cpp
    replay/replay.cpp
    replay/trace.cpp
    review/recording_playback.cpp
    review/replay_playback.cpp
    setup/game_options.cpp
    setup/message.cpp
    setup/option.cpp
    setup/setup.cpp
    setup/text.cpp
    statistics/logbook.cpp
    statistics/maxout_chance.cpp
    statistics/outlook.cpp
    statistics/score_display.cpp
    statistics/skill.cpp
    statistics/stack.cpp
    statistics/tally.cpp
)
target_include_directories(rightwell_trainers PUBLIC .)
target_link_libraries(rightwell_trainers PUBLIC rightwell_core)
