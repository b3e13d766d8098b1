#pragma once

#include "nes/levels.h"

#include <memory>
#include <string>
#include <vector>

namespace rightwell {

/// What one game says of its player.
struct PastGame {
    nes::Progress start;
    std::string clears;     ///< A digit for each clear, in order.
    bool toppedOut = false; ///< Otherwise it was cut short, and might have gone on.
};

/// A player's chance of a maxout from any position, going by their clears and top-outs at each
/// speed. It never changes once made, so any thread may use it.
class MaxoutChance {
public:
    /// Takes some milliseconds, so not on the GUI thread. `games` are oldest first.
    MaxoutChance(nes::Region region, const std::vector<PastGame>& games);

    /// From 0 to 1; none while there are too few games to say. Cheap enough for every frame.
    std::optional<double> from(const nes::Progress& progress, std::int64_t score) const;

    /// There is no number until this many games have reached ten lines or topped out.
    static constexpr int fewestGames = 20;

private:
    class Table;
    std::shared_ptr<const Table> m_table; ///< Shared, so that a copy costs nothing.
};

} // namespace rightwell
