#pragma once

#include "nes/levels.h"

#include <map>
#include <vector>

namespace rightwell {

/// The lowest and highest score that a full game can have, given its start level and lines. Results
/// are cached, so that a long list of games is quick to check.
class PossibleScores {
public:
    static constexpr int mostLines = 9999;

    struct Outcome {
        int level = 0;
        std::int64_t least = 0; ///< With nothing but Singles.
        std::int64_t most = 0;  ///< With Tetrises, and every piece pushed down; a little generous.
    };
    Outcome after(RuleSet rules, int startLevel, int lines);

private:
    struct Line {
        int level = 0;
        /// The sum of the multipliers (level + 1) of all earlier lines.
        std::int64_t paysSoFar = 0;
    };
    std::map<std::pair<RuleSet, int>, std::vector<Line>> m_linesByStart;
};

} // namespace rightwell
