#pragma once

#include "nes/levels.h"

#include <map>
#include <vector>

namespace rightwell {

/// What a full game can come to, by its start level and its lines. It remembers what it has worked
/// out, so that a long list of games is quick to check.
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
        std::int64_t paysSoFar = 0; ///< The sum of what the lines before it were multiplied by.
    };
    std::map<std::pair<RuleSet, int>, std::vector<Line>> m_linesByStart;
};

} // namespace rightwell
