#pragma once

#include "gb/pieces.h"
#include "gb/randomiser.h"
#include "handheld/state.h"
#include "rule_set.h"
#include "view.h"

/// Game Boy Tetris, version 1.1.
namespace rightwell::gb {

inline constexpr handheld::Das das{23, 9};
inline constexpr int bTypeLines = 25;
inline constexpr int highestLevel = traitsOf(RuleSet::GameBoy).highestLevel;

// The timing of a clear, in frames. The first two count from the check for full rows, and the rest
// from the rows' removal.
inline constexpr int blinkFrames = 61;
inline constexpr int removalAt = 75;
inline constexpr int payAt = 3;
inline constexpr int levelCheckAt = 14;
inline constexpr int spawnAt = 17;

enum class Phase : std::uint8_t {
    Falling,
    Locked,  ///< The rows are checked on the next frame that is not paused.
    Checked, ///< Any full ones blink.
    Removed,
};

/// Everything that the cartridge remembers during a game. A plain value.
struct State : handheld::State {
    bool heart = false;
    handheld::Dealer<Randomiser> dealer;

    Position position;
    bool steerable = true; ///< As on the cartridge, unpausing sets this even for a locked piece.
    Phase phase = Phase::Falling;
    int phaseFrames = 0;
    int gravity = 0;
    int cooldown = 0;
    int stall = 0; ///< Frames for which the piece hangs while sent rows rise.
    int locksAtSpawn = 0;
    /// Clears by their number of rows: those not yet paid in A-Type, and all so far in B-Type.
    std::array<int, 5> clears{};

    bool bType() const { return goalLines > 0; }
    bool operator==(const State&) const = default;
};

constexpr int framesPerRow(int level, bool heart) {
    return handheld::framesPerRow(heart ? level + 10 : level);
}

/// Deals the first two pieces. Frame 0 comes next.
void setUp(State& state);
/// Plays one frame with `held` down, and leaves what happened in `state.events`.
void step(State& state, Buttons held);
View viewOf(const State& state);

/// The rocket that an A-Type score earns: 0 for none, then 1-3 for small, medium and large.
constexpr int rocketFor(std::int64_t score) {
    return int(score >= 100'000) + int(score >= 150'000) + int(score >= 200'000);
}

/// How many musicians play after a B-Type win. With all ten, the shuttle is launched too.
constexpr int bandFor(int level, int height) {
    return level != 9 ? 0 : height == 5 ? 10 : height + 1;
}

} // namespace rightwell::gb
