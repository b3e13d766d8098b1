#include "statistics/possible_scores.h"

#include "handheld/controls.h"
#include "handheld/state.h"
#include "well.h"

namespace rightwell {
namespace {

/// The level after one more line, which brings the count to `lines`.
int levelOnReaching(RuleSet rules, int level, int lines) {
    if (rules != RuleSet::Nes)
        return level +
               int(level < traitsOf(rules).highestLevel && lines >= handheld::linesToLeave(level));
    nes::Progress progress{level, lines - 1};
    progress.addLine();
    return progress.level;
}

} // namespace

PossibleScores::Outcome PossibleScores::after(RuleSet rules, int startLevel, int lines) {
    lines = std::clamp(lines, 0, mostLines);
    std::vector<Line>& table = m_linesByStart[{rules, startLevel}];
    if (table.empty())
        table.push_back({startLevel, 0});
    // A Tetris can be paid at the level of a line up to four further on.
    while (std::ssize(table) <= lines + 4) {
        const Line last = table.back();
        const int paid =
            rules == RuleSet::Nes ? last.level : std::min(last.level, handheld::topSpeed);
        table.push_back(
            {levelOnReaching(rules, last.level, int(table.size())), last.paysSoFar + paid + 1});
    }
    const int spare = lines % 4;
    const int mostPieces = (Well::columns * lines + Well::size) / 4;
    return {table[lines].level, basePoints(1) * table[lines].paysSoFar,
            basePoints(4) / 4 * (table[lines + 4].paysSoFar - table[spare + 4].paysSoFar) +
                clearPoints(spare, table[lines].level) + std::int64_t{Well::rows} * mostPieces};
}

} // namespace rightwell
