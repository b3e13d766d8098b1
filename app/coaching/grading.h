#pragma once

#include "playback/playback.h"
#include "storage/grades.h"

namespace rightwell {

/// The weights that come with the program, read when first asked for. Any thread may use them.
const coach::Weights& coachWeights();

/// Those of the player's latest games that this coach has not graded, newest first.
std::vector<const LoggedGame*> gamesToGrade(const Logbook& logbook);

/// Throws BadInput.
std::vector<coach::Turn> turnsOf(const GameFile& file);

/// Tells each turn of a match how the rival stood, who is taken to be as strong as the player.
void setRival(std::vector<coach::Turn>& turns, const Playback& rival, const coach::Skill& skill);

/// The player's hands as a set-up leaves them. If their skill is not known, they get the one that
/// its start level suggests.
coach::Hands handsFor(const Setup& setup, coach::Hands own);

/// All are for a game that the player is waiting for.
enum class Cores : std::uint8_t { One, All };

/// Whom a game is graded for. What is not given is taken from the game itself.
struct GradingTerms {
    std::optional<int> hertz;
    int reaction = coach::Hands::usualReaction;
    std::optional<std::int64_t> usual = {}; ///< The player's median score.
    std::int64_t goal = 0;
    /// In a round of a match, the other player's game.
    std::shared_ptr<const Playback> rival = {};
};

/// A game that was played here is graded for `own` hands. Any other is graded for those that it
/// shows, with the same reaction, and for the player's skill and goal only if it is theirs. Throws
/// BadInput. `stop` is asked before each piece, on any thread; if it says yes, the game is left
/// with no grades at all.
GradedGame graded(const GameRecord& record, coach::Hands own,
                  const std::function<bool()>& stop = {}, Cores cores = Cores::One);
GradedGame gradedFor(const GameRecord& record, const GradingTerms& terms,
                     const std::function<bool()>& stop = {}, Cores cores = Cores::All);

} // namespace rightwell
