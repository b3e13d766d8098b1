# What both programs need. No widgets, so the command line runs without a display.
add_library(rightwell_storage STATIC
    storage/connection.cpp
    storage/database.cpp
    storage/export.cpp
    storage/files.cpp
    storage/game_record.cpp
    storage/gzip.cpp
    storage/history.cpp
    storage/schema.cpp
    storage/spool.cpp
    text/report.cpp
    text/start_up.cpp
    text/words.cpp
)
target_include_directories(rightwell_storage PUBLIC .)
target_compile_definitions(rightwell_storage PUBLIC RIGHTWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rightwell_storage
    PUBLIC rightwell_trainers Qt6::Core Qt6::Sql
    PRIVATE ZLIB::ZLIB)
target_precompile_headers(rightwell_storage PRIVATE <QtCore>)

add_executable(rightwell-cli
    cli/commands.cpp
    cli/file_commands.cpp
    cli/history_commands.cpp
    cli/main.cpp
)
target_link_libraries(rightwell-cli PRIVATE rightwell_storage rightwell_translations)
