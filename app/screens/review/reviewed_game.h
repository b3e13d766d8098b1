#pragma once

#include "files/game_record.h"
#include "playback/playback.h"
#include "replay/rounds.h"
#include "review/grades.h"

namespace rightwell {

/// A game that is ready to be shown in Review.
struct ReviewedGame {
    /// It plays the whole game, so it is for another thread. Throws BadInput.
    static ReviewedGame of(const GameRecord& record);

    /// The locked cells as this piece found them.
    Well wellAt(int piece) const;
    bool isMatch() const { return record.entry.drill->hasRounds(); }

    GameRecord record;
    std::shared_ptr<const Playback> playback;
    Snapshot end;
    int paceTarget = 0; ///< That it was played against; 0 for none.
    std::vector<Round> rounds;
    /// For one player's part in a round, the other's.
    std::shared_ptr<const Playback> rival = {};
};

/// The game of a Show me: the coach's next pieces from where `start` ends. With a grade, it begins
/// with that grade's better move.
GameRecord shownGame(const Replay& start, coach::Hands hands,
                     const std::optional<coach::Grade>& grade, std::int64_t date);

} // namespace rightwell
