#pragma once

#include "nes/levels.h"
#include "nes/scoring.h"

#include <memory>
#include <string>
#include <vector>

namespace rightwell {

/// What `MaxoutChance` needs to know of one earlier game.
struct PastGame {
    nes::Progress start;
    std::string clears; ///< A digit for each clear, in order.
    /// It topped out, or was left in trouble. Otherwise it was cut short, and might have gone on.
    bool lost = false;
    std::int64_t startedAt = 0;
    std::int64_t duration = 0;
    std::int64_t earned = 0; ///< Points, with those for pushing down.
};

/// A player's chance of a maxout, or of another score, from any position, going by their clears and
/// top-outs at each speed. It never changes once made, so any thread may use it.
class MaxoutChance {
public:
    static constexpr std::int64_t highestTarget = 2'000'000;

    /// For games that start on one level. Takes some milliseconds, so do not call it on the GUI
    /// thread. `games` are oldest first.
    MaxoutChance(nes::Region region, const std::vector<PastGame>& games, int startLevel,
                 std::int64_t target = nes::maxout);

    /// From 0 to 1. Cheap enough for every frame.
    double from(const nes::Progress& progress, std::int64_t score) const;
    /// The same on a board with this much danger of its own, in place of the player's usual one.
    double from(const nes::Progress& progress, std::int64_t score, double trouble) const;

    /// No number is to be shown until this many games have reached ten lines or topped out.
    static constexpr int fewestGames = 20;
    static bool areEnough(const std::vector<PastGame>& games);

private:
    class Table;
    std::int64_t m_target;
    std::shared_ptr<const Table> m_table; ///< Shared, so that a copy costs nothing.
};

} // namespace rightwell
