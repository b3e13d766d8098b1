# folders.txt gives the order of the folders, and scripts/check-includes enforces it.
function(rightwell_sources_in variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# FFmpeg takes longer to load than Rightwell takes to start, so only a video loads this.
add_library(rightwell_video MODULE video/ffmpeg_source.cpp)
target_include_directories(rightwell_video PRIVATE . ../trainers)
target_link_libraries(rightwell_video PRIVATE ffmpeg)
set_target_properties(rightwell_video PROPERTIES AUTOMOC OFF PREFIX "" OUTPUT_NAME rightwell-video
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/rightwell")

# What both programs need. No widgets, so the command line runs without a display.
rightwell_sources_in(sources text files background storage coaching settings)
set(platform_without_display platform/process.cpp platform/windows.cpp)
add_library(rightwell_storage STATIC ${sources} ${platform_without_display})
target_include_directories(rightwell_storage PUBLIC .)
target_compile_definitions(rightwell_storage PUBLIC RIGHTWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rightwell_storage
    PUBLIC rightwell_trainers Qt6::Concurrent Qt6::Core Qt6::Sql
    PRIVATE ZLIB::ZLIB ${ZIP_LIBRARY})
target_include_directories(rightwell_storage SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
if(WIN32) # one copy beside both programs keeps the zip small
    foreach(folder bin tests)
        configure_file(../resources/coach.weights "${PROJECT_BINARY_DIR}/${folder}/coach.weights" COPYONLY)
    endforeach()
else()
    qt_add_resources(rightwell_storage weights PREFIX / BASE ../resources FILES ../resources/coach.weights
        OPTIONS --no-compress)
endif()
file(GLOB lessons CONFIGURE_DEPENDS ../resources/lessons/*.lesson)
qt_add_resources(rightwell_storage lessons PREFIX / BASE ../resources FILES ${lessons})
target_compile_definitions(rightwell_storage PRIVATE
    RIGHTWELL_VIDEO_LIBRARY="rightwell-video${CMAKE_SHARED_MODULE_SUFFIX}")
add_dependencies(rightwell_storage rightwell_video)
target_precompile_headers(rightwell_storage PRIVATE <QtCore>)

# Link play's messages and sockets. The command line has no network in it.
rightwell_sources_in(sources link)
add_library(rightwell_link STATIC ${sources})
target_include_directories(rightwell_link PUBLIC .)
target_compile_definitions(rightwell_link PUBLIC RIGHTWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rightwell_link PUBLIC rightwell_trainers Qt6::Network ${SODIUM_LIBRARY})
target_include_directories(rightwell_link SYSTEM PUBLIC ${SODIUM_INCLUDE_DIR})
set_target_properties(rightwell_link PROPERTIES AUTOMOC OFF)

rightwell_sources_in(sources cli)
add_executable(rightwell-cli ${sources})
target_link_libraries(rightwell-cli PRIVATE rightwell_storage rightwell_translations)

# The whole window but main(), so that tests can drive the real thing.
rightwell_sources_in(sources
    platform devices modes console widgets board drill_options menus results screens shell)
list(TRANSFORM platform_without_display PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
list(REMOVE_ITEM sources ${platform_without_display})
add_library(rightwell_window STATIC ${sources})
target_link_libraries(rightwell_window
    PUBLIC rightwell_link rightwell_storage Qt6::Widgets SDL2::SDL2)
target_compile_definitions(rightwell_window PUBLIC SDL_MAIN_HANDLED)
if(TARGET Qt6::WebSockets)
    target_link_libraries(rightwell_window PUBLIC Qt6::WebSockets)
    target_compile_definitions(rightwell_window PUBLIC RIGHTWELL_WEBSOCKETS)
endif()
target_precompile_headers(rightwell_window PRIVATE <QtWidgets>)
# These systems' macros clash with names in any file that is compiled together with them.
set_source_files_properties(platform/windows.cpp platform/x11.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
if(WIN32)
    target_link_libraries(rightwell_storage PRIVATE dwmapi)
elseif(NOT APPLE)
    # Written now, and not by the build, so that clang-tidy finds the header.
    set(wayland "${CMAKE_CURRENT_BINARY_DIR}/wayland")
    set(protocol "${wayland_protocols}/unstable/idle-inhibit/idle-inhibit-unstable-v1.xml")
    if(NOT EXISTS "${wayland}/idle-inhibit.c")
        file(MAKE_DIRECTORY "${wayland}")
        execute_process(
            COMMAND "${WAYLAND_SCANNER}" client-header "${protocol}" "${wayland}/idle-inhibit-client.h"
            COMMAND "${WAYLAND_SCANNER}" private-code "${protocol}" "${wayland}/idle-inhibit.c"
            COMMAND_ERROR_IS_FATAL ANY)
    endif()
    add_library(rightwell_wayland STATIC "${wayland}/idle-inhibit.c")
    set_target_properties(rightwell_wayland PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_include_directories(rightwell_wayland SYSTEM PUBLIC "${wayland}")
    target_link_libraries(rightwell_wayland PUBLIC PkgConfig::Wayland)
    target_link_libraries(rightwell_window
        PUBLIC Qt6::DBus X11::X11 X11::Xss
        PRIVATE PkgConfig::XcbPresent Qt6::GuiPrivate rightwell_wayland)
    target_compile_definitions(rightwell_window PUBLIC RIGHTWELL_FREEDESKTOP)
endif()

add_executable(rightwell WIN32 main.cpp)
target_link_libraries(rightwell PRIVATE rightwell_window rightwell_resources rightwell_translations)
