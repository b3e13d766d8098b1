# What both programs need. No widgets, so the command line runs without a display.
add_library(rightwell_storage STATIC
    storage/backup.cpp
    storage/bursts.cpp
    storage/coaching.cpp
    storage/connection.cpp
    storage/database.cpp
    storage/drill_file.cpp
    storage/export.cpp
    storage/files.cpp
    storage/game_record.cpp
    storage/gzip.cpp
    storage/history.cpp
    storage/import.cpp
    storage/lessons.cpp
    storage/recorded_games.cpp
    storage/schema.cpp
    storage/spool.cpp
    text/coach_words.cpp
    text/language.cpp
    text/report.cpp
    text/start_up.cpp
    text/words.cpp
)
target_include_directories(rightwell_storage PUBLIC .)
target_compile_definitions(rightwell_storage PUBLIC RIGHTWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rightwell_storage
    PUBLIC rightwell_trainers Qt6::Core Qt6::Sql
    PRIVATE ZLIB::ZLIB)
qt_add_resources(rightwell_storage weights PREFIX / BASE ../resources FILES ../resources/coach.weights)
target_precompile_headers(rightwell_storage PRIVATE <QtCore>)

add_executable(rightwell-cli
    cli/coach_commands.cpp
    cli/commands.cpp
    cli/file_commands.cpp
    cli/history_commands.cpp
    cli/main.cpp
)
target_link_libraries(rightwell-cli PRIVATE rightwell_storage rightwell_translations)

# The whole window but main(), so that tests can drive the real thing.
add_library(rightwell_window STATIC
    audio/effects.cpp
    audio/sound.cpp
    charts/chart.cpp
    charts/plot.cpp
    coach/coach_panel.cpp
    coach/grading_queue.cpp
    coach/mistake_drill.cpp
    editor/board_editor.cpp
    editor/editor_page.cpp
    history/filter_bar.cpp
    history/games_table.cpp
    history/history_page.cpp
    history/history_plots.cpp
    history/notes_dialog.cpp
    history/overview.cpp
    history/records_view.cpp
    history/sessions_view.cpp
    history/table_model.cpp
    history/transfers.cpp
    input/controls.cpp
    input/gamepads.cpp
    input/key_codes.cpp
    input/keyboard.cpp
    input/menu_keys.cpp
    input/seats.cpp
    look/blocks.cpp
    look/option_rows.cpp
    look/pad_picture.cpp
    look/pixel_font.cpp
    look/theme.cpp
    look/tiles.cpp
    play/box_painter.cpp
    play/console_screen.cpp
    play/ending.cpp
    play/frame_clock.cpp
    play/game_screen.cpp
    play/live_game.cpp
    play/match_painter.cpp
    play/match_scene.cpp
    play/play_page.cpp
    play/readouts.cpp
    play/result_panel.cpp
    play/runner.cpp
    play/scene.cpp
    play/scene_painter.cpp
    play/screen_layout.cpp
    play/verdict.cpp
    play/yardsticks.cpp
    practice/comparison_table.cpp
    practice/drill_menu.cpp
    practice/practice_page.cpp
    practice/record_view.cpp
    practice/saved_drills.cpp
    practice/setup_fields.cpp
    review/cursor.cpp
    review/keep_button.cpp
    review/review_page.cpp
    review/review_plots.cpp
    review/timeline.cpp
    review/transport.cpp
    settings/binding_prompt.cpp
    settings/settings.cpp
    settings/settings_page.cpp
    settings/settings_reader.cpp
    shell/main_window.cpp
    shell/quit_signals.cpp
    shell/window_holder.cpp
    speed_tester/speed_tester_page.cpp
)
target_link_libraries(rightwell_window PUBLIC rightwell_storage Qt6::Widgets SDL2::SDL2)
target_compile_definitions(rightwell_window PUBLIC SDL_MAIN_HANDLED)
target_precompile_headers(rightwell_window PRIVATE <QtWidgets>)

add_executable(rightwell WIN32 main.cpp)
target_link_libraries(rightwell PRIVATE rightwell_window rightwell_resources rightwell_translations)
