#include "statistics/ceiling.h"

#include "handheld/controls.h"
#include "handheld/state.h"
#include "nes/levels.h"

namespace rightwell {

std::vector<CeilingRow> ceiling(RuleSet rules, int startLevel, int lines) {
    const int highest = traitsOf(rules).highestLevel;
    std::vector<CeilingRow> rows;
    nes::Progress now{startLevel};
    std::int64_t score = 0;
    while (now.lines + 4 <= lines) {
        if (traitsOf(rules).paysAtNewLevel) {
            now.addLines(4);
            score += clearPoints(4, now.level);
        } else {
            score += clearPoints(4, std::min(now.level, handheld::topSpeed));
            now.lines += 4;
            now.level += int(now.level < highest && now.lines >= handheld::linesToLeave(now.level));
        }
        rows.push_back({now.lines / 4, now.lines, now.level, score});
    }
    return rows;
}

} // namespace rightwell
