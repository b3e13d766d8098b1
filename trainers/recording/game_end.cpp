#include "recording/game_end.h"

#include <algorithm>

namespace rightwell {
namespace {

/// In milliseconds. TetrisGYM has no curtain, so its games end by standing still for this long.
constexpr std::int64_t stillWhenOver = 1150;
/// Longer than a full top row lasts when it is only being cleared.
constexpr std::int64_t shortestCurtain = 600;

bool curtainFallsAt(std::span<const ngf::Frame> frames, std::size_t first) {
    // Bounded in frames too, or a stopped clock would make every look a long one.
    constexpr std::size_t mostFrames = 60;
    for (const auto& frame : frames.subspan(first, std::min(frames.size() - first, mostFrames))) {
        if (frame.cells(1) < Well::columns)
            return false;
        if (frame.time - frames[first].time >= shortestCurtain)
            break;
    }
    return true;
}

/// The top two rows, if no row is empty.
std::optional<unsigned> topOfFullBoard(const ngf::Frame& frame) {
    if (frame.cells(1) == 0)
        return std::nullopt;
    const Well well = frame.well();
    if (well.height() < Well::rows)
        return std::nullopt;
    return (well.rowBits(0) << unsigned(Well::columns)) | well.rowBits(1);
}

/// A slow piece beside a tall stack, or a pause, can look like the end until play goes on.
bool playWentOn(const ngf::Frame& then, const ngf::Frame& now, const ngf::Frame& after) {
    if (!then.reading || !now.reading || now.reading != after.reading)
        return false;
    const int cleared = now.reading->lines - then.reading->lines;
    return (cleared >= 1 && cleared <= 4) ||
           (now.cells() >= then.cells() + 4 && now.cells() == after.cells());
}

} // namespace

GameEnd findGameEnd(std::span<const ngf::Frame> frames) {
    std::optional<GameEnd> stopped;
    std::optional<unsigned> top;
    std::size_t stillSince = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const ngf::Frame& frame = frames[i];
        if (curtainFallsAt(frames, i))
            return stopped.value_or(GameEnd{int(i), int(i), true});
        const std::optional<unsigned> topNow = topOfFullBoard(frame);
        if (stopped && i + 1 < frames.size() &&
            playWentOn(frames[stopped->certainAt], frame, frames[i + 1])) {
            stopped.reset();
            stillSince = i;
        }
        if (topNow != top)
            stillSince = i;
        top = topNow;
        if (!stopped && top && frame.time - frames[stillSince].time >= stillWhenOver)
            stopped = GameEnd{int(stillSince), int(i), true};
    }
    const int last = int(frames.size()) - 1;
    return stopped.value_or(GameEnd{last, last, top.has_value()});
}

} // namespace rightwell
