#include "statistics/pace_targets.h"

#include "drills/pace.h"

namespace rightwell {

std::optional<std::int64_t> PaceTargets::onPace(int lines) const {
    if (!bestByLines.empty())
        return bestByLines[std::min(std::size_t(lines), bestByLines.size() - 1)];
    return paceTarget ? Pace::threshold(*paceTarget, lines) : std::nullopt;
}

} // namespace rightwell
