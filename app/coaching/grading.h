#pragma once

#include "storage/grades.h"

namespace rightwell {

/// The weights that come with the program, read when first asked for. Any thread may use them.
const coach::Network& coachNetwork();

/// Those of the player's latest games that this coach has not graded, newest first.
std::vector<const LoggedGame*> gamesToGrade(const Logbook& logbook);

/// Throws BadInput.
std::vector<coach::Turn> turnsOf(const GameFile& file);

/// All are for a game that the player is waiting for.
enum class Cores : std::uint8_t { One, All };

/// Takes about a second. A game that was played here is graded for `own` hands. Any other is
/// graded for those that it shows, with the same reaction. Throws BadInput.
/// `stop` is asked before each piece, on any thread; if it says yes, the game is left with no
/// grades at all.
GradedGame graded(const GameRecord& record, coach::Hands own,
                  const std::function<bool()>& stop = {}, Cores cores = Cores::One);
/// On all cores, for hands of this speed wherever the game was played, or else of the speed that it
/// shows.
GradedGame gradedFor(const GameRecord& record, std::optional<int> hertz, int reaction);

} // namespace rightwell
