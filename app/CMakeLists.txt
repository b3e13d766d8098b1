# What both programs need. No widgets, so the command line runs without a display.
file(GLOB sources CONFIGURE_DEPENDS storage/*.cpp text/*.cpp)
add_library(rightwell_storage STATIC ${sources})
target_include_directories(rightwell_storage PUBLIC .)
target_compile_definitions(rightwell_storage PUBLIC RIGHTWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rightwell_storage
    PUBLIC rightwell_trainers Qt6::Concurrent Qt6::Core Qt6::Sql
    PRIVATE ZLIB::ZLIB)
qt_add_resources(rightwell_storage weights PREFIX / BASE ../resources FILES ../resources/coach.weights)
target_precompile_headers(rightwell_storage PRIVATE <QtCore>)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(rightwell-cli ${sources})
target_link_libraries(rightwell-cli PRIVATE rightwell_storage rightwell_translations)

# The whole window but main(), so that tests can drive the real thing.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
list(FILTER sources EXCLUDE REGEX "^(cli|storage|text)/")
add_library(rightwell_window STATIC ${sources})
target_link_libraries(rightwell_window PUBLIC rightwell_storage Qt6::Widgets SDL2::SDL2)
target_compile_definitions(rightwell_window PUBLIC SDL_MAIN_HANDLED)
target_precompile_headers(rightwell_window PRIVATE <QtWidgets>)
# Xlib's macros clash with names in any file that is compiled together with it.
set_source_files_properties(platform/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(UNIX AND NOT APPLE)
    target_link_libraries(rightwell_window PUBLIC Qt6::DBus X11::X11 X11::Xss)
    target_compile_definitions(rightwell_window PUBLIC RIGHTWELL_FREEDESKTOP)
endif()

add_executable(rightwell WIN32 main.cpp)
target_link_libraries(rightwell PRIVATE rightwell_window rightwell_resources rightwell_translations)
