#pragma once

#include "nes/levels.h"
#include "statistics/figures.h"

/// What a game under way can still score: its runway, and the Tetris rate that a target needs.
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

/// The killscreen of the region, or from there on the next of levels 29, 39, 49 and so on.
int milestoneAfter(int level, nes::Region region);

/// The runway to the next milestone, up to level 39; it stays at the score with which 39 came.
std::optional<Runway> runwayOf(nes::Progress progress, const Figures& figures,
                               nes::Region region = nes::Region::Ntsc);

/// What a target still takes, as players count it near the end.
struct Closing {
    int tetrises = 0;
    int spareLines = 0; ///< That can be burned on the way.
    bool operator==(const Closing&) const = default;
};

/// None if it takes more than `mostTetrises`, or if the last of them would not begin before
/// `level`.
std::optional<Closing> closingOf(nes::Progress progress, std::int64_t score, std::int64_t target,
                                 int level, int mostTetrises);

struct NeededRate {
    bool reachable = false;
    double tetrisRate = 0;
    bool operator==(const NeededRate&) const = default;
};

/// The Tetris rate from here on that brings `target` by `level`, if every burn is a Single.
/// Where levels never rise, it goes by the 230 lines of Pace.
NeededRate neededRate(nes::Progress progress, std::int64_t score, std::int64_t target,
                      int level = nes::killScreen);

} // namespace rightwell
