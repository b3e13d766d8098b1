#pragma once

#include "coach/grades.h"
#include "storage/database.h"

/// The coach's side of the history. Whatever takes a Database throws StorageError.
namespace rightwell {

struct GradedGame {
    coach::Hands hands;
    std::vector<coach::Grade> grades;
    GradeSummary summary;
};

/// Stores the accuracy and the costliest mistakes in place of any earlier ones. Positions that the
/// player has mended stay mended.
void storeGrades(Database& database, std::int64_t id, const GradedGame& game);

struct Mistake {
    std::int64_t game = 0;
    std::string fingerprint;
    int piece = 0;
    std::int64_t loss = 0;
    std::int64_t playedAt = 0;
    Replay start; ///< Takes over as that piece appears, and ends when it locks.
};

/// The costliest positions of the player's latest games that have not been played well since.
std::vector<Mistake> unmendedMistakes(const Database& database);
void markMended(Database& database, const Mistake& mistake);

} // namespace rightwell
