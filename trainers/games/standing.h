#pragma once

#include "piece.h"

namespace rightwell {

enum class Scoring : std::uint8_t {
    True,    ///< What the buttons earn, with no cap.
    AsSetUp, ///< Capped unless the set-up says otherwise, as a trace shows it.
};

/// How a game stands, in the terms that all three rule sets share.
struct Standing {
    int level = 0;
    std::optional<int> lines; ///< None in the NES's B-Type, which counts lines down.
    std::int64_t score = 0;
    Piece piece = Piece::T;
    Piece next = Piece::T;
    std::optional<int> payLevel; ///< Of the latest clear, if that is not `level`.
    bool steering = false;
    bool paused = false;
    bool won = false;
};

} // namespace rightwell
