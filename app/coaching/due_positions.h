#pragma once

#include "coach/study.h"
#include "storage/mistakes.h"

namespace rightwell {

/// A mistake that is due, ready to be shown and played.
struct DuePosition {
    Mistake mistake;
    std::shared_ptr<const Playback> game;
    coach::Study study;
    coach::Grade grade;

    /// Takes over as the piece appears, and ends when it locks.
    Replay start() const;
};

/// Throws StorageError.
std::vector<DuePosition> duePositions(const Database& database, coach::Hands hands,
                                      std::int64_t now);

} // namespace rightwell
