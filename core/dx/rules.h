#pragma once

#include "dx/pieces.h"
#include "dx/randomiser.h"
#include "handheld/state.h"
#include "rule_set.h"
#include "view.h"

/// Tetris DX, by its published descriptions. No cartridge was recorded to check it against.
namespace rightwell::dx {

inline constexpr handheld::Das das{9, 3};
inline constexpr int highestLevel = traitsOf(RuleSet::Dx).highestLevel;
inline constexpr int clearFrames = 50;
inline constexpr int ultraFrames = 10'751;
inline constexpr int sprintLines = 40;

enum class Phase : std::uint8_t { Falling, Clearing, Entry };

/// Everything that the game remembers. A plain value.
struct State : handheld::State {
    bool levelRises = true;
    int frameLimit = 0; ///< Of Ultra; otherwise 0.
    handheld::Dealer<Randomiser> dealer;

    Position position;
    Phase phase = Phase::Falling;
    int timer = 0;
    int framesPlayed = 0; ///< Pauses aside.

    bool operator==(const State&) const = default;
};

constexpr int framesPerRow(int level) {
    return handheld::framesPerRow(level) - 1;
}

/// Frames for which a landed piece can still be moved. The wait for the next piece is as long.
constexpr int lockDelay(int level) {
    return std::max(32, framesPerRow(level) + 4);
}

/// Deals the first two pieces. Frame 0 comes next.
void setUp(State& state);
/// Plays one frame with `held` down, and leaves what happened in `state.events`.
void step(State& state, Buttons held);
View viewOf(const State& state);

} // namespace rightwell::dx
