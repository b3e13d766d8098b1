file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(rightwell_trainers STATIC ${sources})
target_include_directories(rightwell_trainers PUBLIC .)
target_link_libraries(rightwell_trainers PUBLIC rightwell_core)
if(NOT MSVC)
    # Fused multiply-adds would let grades differ in the last digit from one processor to another.
    target_compile_options(rightwell_trainers PRIVATE -ffp-contract=off)
endif()

# train_coach compiles the coach's inner loops again, so that they can be optimised for the
# processor that runs the training.
find_package(Threads REQUIRED)
add_executable(train_coach EXCLUDE_FROM_ALL
    engine/costs.cpp
    engine/features.cpp
    engine/horizon.cpp
    engine/reaction.cpp
    engine/training/main.cpp
    engine/training/training_player.cpp
    engine/training/network_trainer.cpp
    engine/network.cpp
    engine/reach.cpp
)
target_include_directories(train_coach PRIVATE .)
target_link_libraries(train_coach PRIVATE rightwell_core Threads::Threads)
set_target_properties(train_coach PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC AND NOT CMAKE_UNITY_BUILD)
    target_compile_options(train_coach PRIVATE -O3 -march=native -ffast-math)
endif()
