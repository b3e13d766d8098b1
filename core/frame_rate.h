#pragma once

#include <chrono>
#include <cstdint>

namespace rightwell {

/// Frames a second, as the exact fraction that a console's clock gives.
struct FrameRate {
    std::int64_t frames = 60;
    std::int64_t seconds = 1;

    constexpr double hertz() const { return double(frames) / double(seconds); }
    constexpr std::chrono::nanoseconds timeOf(std::int64_t count) const {
        return std::chrono::nanoseconds(std::int64_t(double(count) * 1e9 / hertz()));
    }
    constexpr std::int64_t millisecondsOf(std::int64_t count) const {
        return (count * seconds * 1000 + frames / 2) / frames;
    }
    bool operator==(const FrameRate&) const = default;
};

} // namespace rightwell
