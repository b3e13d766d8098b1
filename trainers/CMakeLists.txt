file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB training CONFIGURE_DEPENDS training/*.cpp)
list(REMOVE_ITEM sources ${training})
add_library(rightwell_trainers STATIC ${sources})
target_include_directories(rightwell_trainers PUBLIC .)
target_link_libraries(rightwell_trainers PUBLIC rightwell_core)
if(NOT MSVC)
    # Fused multiply-adds would let grades differ in the last digit from one processor to another.
    target_compile_options(rightwell_trainers PRIVATE -ffp-contract=off)
endif()
if(CMAKE_CXX_FLAGS_DEBUG MATCHES RIGHTWELL_SANITIZED AND NOT RIGHTWELL_FUZZ)
    # Sanitized, this arithmetic takes a third of the tests' time. The library still checks its indices.
    set_source_files_properties(engine/features.cpp engine/network.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=address,undefined")
endif()

find_package(Threads REQUIRED)
add_library(rightwell_training OBJECT EXCLUDE_FROM_ALL ${training})
target_include_directories(rightwell_training PUBLIC .)
target_link_libraries(rightwell_training PUBLIC rightwell_core Threads::Threads)
if(NOT MSVC)
    target_compile_options(rightwell_training PUBLIC -O3 -march=native -ffast-math -fno-finite-math-only)
endif()

# It has its own copy of all the code, which is tuned to the processor at hand.
add_executable(train_coach EXCLUDE_FROM_ALL ${sources})
target_link_libraries(train_coach PRIVATE rightwell_training)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # At -O3, GCC 12 wrongly finds these in std::string and std::optional.
    target_compile_options(train_coach PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
endif()
