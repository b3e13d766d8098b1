#pragma once

#include "events.h"

#include <vector>

namespace rightwell {

enum class Effect : std::uint8_t {
    Move,
    Rotate,
    Lock,
    Clear,
    Tetris,
    LevelUp,
    TopOut,
    Finish,
    MenuMove,
    MenuChoose
};
inline constexpr int effectCount = 10;
inline constexpr int sampleRate = 48000;

/// An effect's samples, from -1 to 1.
std::vector<float> synthesise(Effect effect);
/// What one frame of a game sounds like.
std::vector<Effect> effectsOf(Events events);

} // namespace rightwell
