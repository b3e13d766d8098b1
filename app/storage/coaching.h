#pragma once

#include "coach/grades.h"
#include "storage/database.h"

/// The coach's side of the history. Whatever takes a Database throws StorageError.
namespace rightwell {

/// The weights that come with the program, read when first asked for. Any thread may use them.
const coach::Network& coachNetwork();

/// Throws BadInput.
std::vector<coach::Turn> turnsOf(const GameFile& file);

struct GradedGame {
    coach::Hands hands;
    std::vector<coach::Grade> grades;
    ReportCard card;
};

/// Takes about a second. A game that was played here is graded for `own` hands. Any other is
/// graded for those that it shows, with the same reaction. Throws BadInput.
/// `stop` is asked before each piece; if it says yes, the game is left with no grades at all.
GradedGame graded(const GameRecord& record, coach::Hands own,
                  const std::function<bool()>& stop = {});

/// Keeps the accuracy, and the costliest mistakes.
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
