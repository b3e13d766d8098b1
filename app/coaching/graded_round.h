#pragma once

#include "replay/rounds.h"
#include "storage/grades.h"

namespace rightwell {

/// A round of a match, with what the coach makes of each player's part.
struct GradedRound {
    /// Not graded yet. `match` is the entry of the match that the round is from.
    GradedRound(Round played, int number, const Entry& match);

    /// One player's part as a game of its own. None under rules whose garbage ties the two
    /// together.
    std::optional<GameRecord> recordOf(int seat) const;
    /// Takes about a second. Nobody's settings come into it, so that the two players are
    /// measured alike and both sides of a link show the same.
    void grade(const std::function<bool()>& stop = {});

    Round round;
    int number; ///< From 1.
    Entry match;
    Rival rival;
    std::array<std::optional<GradedGame>, 2> grades = {};
};

} // namespace rightwell
