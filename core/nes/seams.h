#pragma once

#include "nes/state.h"

namespace rightwell::nes {

/// The points in a game at which the rules call `Seams::at`, so that a trainer can change or end
/// it.
enum class Moment : std::uint8_t {
    Start,        ///< Set-up is done, and frame 0 is next.
    Locked,       ///< The piece has been written to the board.
    RowExamined,  ///< After each row that is checked for being full.
    LinesCounted, ///< Lines and level are up to date, and the clear is not yet paid.
    Goal,
    Idle,
    AwaitingSpawn, ///< Every frame on which the spawn waits for the screen.
    Spawned,
    Lost,    ///< On the frame of a top-out, whoever caused it.
    Curtain, ///< Every frame after a top-out.
};

/// How this frame's steering is to go.
struct Steering {
    int shifts = 1; ///< How many times the shift step runs.
    /// If set, the piece locks where it is, and the phases up to the spawn all run on this frame.
    bool lockAtOnce = false;
};

/// The hooks through which trainers change a game; the rules know trainers in no other way. This
/// base class changes nothing, and so plays as the cartridge does.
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
