#pragma once

#include "nes/state.h"

namespace rightwell::nes {

/// The points at which the rules let somebody else edit or end the game.
enum class Moment : std::uint8_t {
    Start,        ///< Set-up is done, and frame 0 is next.
    Locked,       ///< The piece has been written to the board.
    RowExamined,  ///< After each of the four rows that are checked.
    LinesCounted, ///< Lines and level are up to date, and the clear is not yet paid.
    Goal,
    Idle,
    AwaitingSpawn, ///< Every frame on which the spawn waits for the screen.
    Spawned,
    Curtain, ///< Every frame after a top-out.
};

/// How this frame's steering is to go.
struct Steering {
    int shifts = 1; ///< How many times the shift step runs.
};

/// The rules' only knowledge of the outside. As it stands, it is the plain cartridge.
class Seams {
public:
    virtual ~Seams() = default;

    virtual Piece pick(State& state, std::optional<Piece> last) {
        return state.randomiser.pick(last);
    }
    /// Called before the shift, on every frame that a piece is under control.
    virtual Steering steer(State& /*state*/) { return {}; }
    virtual void at(Moment /*moment*/, State& /*state*/) {}
    bool operator==(const Seams&) const = default;
};

} // namespace rightwell::nes
