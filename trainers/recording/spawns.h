#pragma once

#include "recording/recording.h"
#include "recording/sightings.h"

namespace rightwell {

/// Finds the pieces that appear, by the best evidence that the opening holds: the counters, the
/// current piece's box or the board.
class SpawnFinder {
public:
    explicit SpawnFinder(ngf::Frames opening);

    /// Called for each frame in turn. `frames` has the one after it too, unless it is the last. The
    /// board says nothing after `lastOfPlay`. A piece is added to `spawns` once the next one is
    /// certain, and by the last frame there is at least one.
    void read(ngf::Frames frames, int frame, int rowsCleared, int lastOfPlay,
              std::vector<Spawn>& spawns);

private:
    std::optional<CounterWitness> m_counters;
    std::optional<NameWitness> m_names;
    BoardWitness m_board;
    Sightings m_waiting;
};

} // namespace rightwell
