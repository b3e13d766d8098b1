#pragma once

#include "nes/levels.h"
#include "statistics/figures.h"

/// What a game can still become.
namespace rightwell {

/// The most that clears can earn, up to and including the one that reaches `lastLine`.
/// That is more than Tetrises alone pay: a well-placed burn fits in one more.
std::int64_t mostPoints(nes::Progress from, int lastLine);

struct Runway {
    int level = 0; ///< The milestone that it runs to.
    std::int64_t score = 0;
    /// The same at the efficiency shown so far; none before the first clear.
    std::optional<std::int64_t> projection;
};

/// The runway to level 29, or to 39 once 29 has come; it stays at the score with which 39 came.
std::optional<Runway> runwayOf(nes::Progress progress, const Figures& figures);

struct NeededRate {
    bool reachable = false;
    double tetrisRate = 0;
    bool operator==(const NeededRate&) const = default;
};

/// The Tetris rate from here on that brings `target` by 230 lines, if every burn is a Single.
NeededRate neededRate(nes::Progress progress, std::int64_t score, std::int64_t target);

} // namespace rightwell
