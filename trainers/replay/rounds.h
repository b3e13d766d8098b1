#pragma once

#include "replay/replay.h"
#include "statistics/figures.h"

namespace rightwell {

/// One round of a match, with each player's part as a game of its own.
struct Round {
    struct Part {
        Figures figures;
        /// Finished, for whoever was still alive when the round was decided.
        Outcome outcome = Outcome::Abandoned;
        /// The part as a one-player replay. None where garbage ties the two games together.
        std::optional<Replay> replay;
    };

    std::array<Part, 2> parts;
    int firstFrame = 0; ///< Of the match.
    bool isDecided = false;
    std::optional<int> winner; ///< None for a draw too.
};

/// The rounds that were begun; none for a game that is no match.
std::vector<Round> roundsOf(const Replay& match);

/// The start of one player's game in the present round, as a game for one. The NES's only.
Replay startOfRound(const Match& match, int seat);

} // namespace rightwell
