#pragma once

#include "engine/hands.h"
#include "nes/levels.h"

namespace rightwell::coach {

/// A score that decides a game: a goal, or what a rival will end on.
struct Target {
    /// `lead` is the rival's, now. One who is alive is taken to play on with this skill.
    static Target ofRival(std::int64_t lead, nes::Progress progress, bool isAlive,
                          const Skill& skill);

    double pointsAway = 0; ///< From the score now.
    double spread = 0;     ///< Its standard deviation, while the rival is still playing.
    bool operator==(const Target&) const = default;
};

/// How a person stands toward a target, on a healthy board.
struct Chase {
    /// `linesAhead` is as far as their hands can take them.
    static Chase of(Target target, nes::Progress progress, int linesAhead, const Skill& skill);

    double chance = 0;
    double chanceAPoint = 0; ///< What one point more would add to it.
    /// The points that would make up for a top-out. Many for one who is ahead, so that burns are
    /// cheap, and few for one who has to gamble.
    double stake = 0;
};

} // namespace rightwell::coach
