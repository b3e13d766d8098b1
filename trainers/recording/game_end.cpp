#include "recording/game_end.h"

#include <utility>

namespace rightwell {
namespace {

/// In milliseconds. TetrisGYM has no curtain, so its games end by standing still for this long.
constexpr std::int64_t stillWhenOver = 1150;
/// Longer than a full top row lasts when it is only being cleared.
constexpr std::int64_t shortestCurtain = 600;

/// Whether the curtain begins on the first of these frames. None if they are too few to tell.
std::optional<bool> curtainFalls(ngf::Frames frames) {
    // Bounded in frames too, or with a stopped clock every call would scan all the frames.
    constexpr std::size_t mostFrames = 60;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!frames[i].hasFullTopRow())
            return false;
        if (i + 1 == mostFrames || frames[i].time - frames.front().time >= shortestCurtain)
            return true;
    }
    return std::nullopt;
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

std::optional<GameEnd> EndWatcher::watch(ngf::Frames frames, bool areAll) {
    const int last = int(frames.size()) - 1;
    for (; m_next < last + int(areAll); ++m_next) {
        const ngf::Frame& frame = frames[m_next];
        const std::optional<bool> curtain = curtainFalls(frames.subspan(std::size_t(m_next)));
        if (!curtain && !areAll)
            break;
        if (curtain.value_or(true))
            return m_stopped.value_or(GameEnd{m_next, m_next, true});
        if (m_stopped && m_next < last &&
            playWentOn(frames[m_stopped->certainAt], frame, frames[m_next + 1])) {
            m_stopped.reset();
            m_stillSince = m_next;
        }
        if (const auto top = topOfFullBoard(frame); std::exchange(m_top, top) != top)
            m_stillSince = m_next;
        if (!m_stopped && m_top && frame.time - frames[m_stillSince].time >= stillWhenOver)
            m_stopped = GameEnd{m_stillSince, m_next, true};
    }
    if (!areAll)
        return std::nullopt;
    return m_stopped.value_or(GameEnd{last, last, m_top.has_value()});
}

int EndWatcher::lastFrameOfPlay() const {
    return m_stopped ? m_stopped->frame : m_top ? m_stillSince : m_next - 1;
}

} // namespace rightwell
