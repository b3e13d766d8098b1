#include "recording/opening.h"

#include <algorithm>
#include <map>

namespace rightwell {
namespace {

/// In milliseconds, counted from when the curtain has gone, since that can stay for any time.
constexpr std::int64_t longestStaleness = lengthOfOpening / 2;

bool hasFreshCounters(const ngf::Frame& frame) {
    int dealt = 0;
    for (const auto& counter : frame.counters)
        dealt += counter.value_or(0);
    return dealt <= 1;
}

int levelOf(const ngf::Frame& frame) {
    return frame.reading.value_or(ngf::Reading{}).level;
}

/// The level that most frames show before the first line is cleared.
int startLevelIn(ngf::Frames frames) {
    std::map<int, int> votes;
    for (const ngf::Frame& frame : frames) {
        if (frame.reading && frame.reading->lines == 0)
            ++votes[frame.reading->level];
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

} // namespace

std::size_t staleFramesIn(ngf::Frames frames) {
    const auto playable = std::ranges::find(frames, false, &ngf::Frame::hasFullTopRow);
    const auto last = frames.end() - 1;
    std::optional<int> level;
    std::optional<std::size_t> stale;
    for (auto frame = playable; frame < last && frame->time - playable->time < longestStaleness;
         ++frame) {
        if (!frame->showsNewGame())
            continue;
        if (!level)
            level = startLevelIn({frame, frames.end()});
        if (levelOf(*frame) != level)
            continue;
        if (hasFreshCounters(*frame))
            return std::size_t(frame - frames.begin());
        stale = stale.value_or(frame - frames.begin());
    }
    return stale.value_or(0);
}

} // namespace rightwell
