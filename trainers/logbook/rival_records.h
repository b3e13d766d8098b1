#pragma once

#include "games/rival.h"
#include "logbook/logbook.h"

namespace rightwell {

/// How the player has fared against one rival, by one rule set and on any terms.
struct RivalRecord {
    Rival rival;
    RuleSet rules = RuleSet::Nes;
    int won = 0; ///< Matches that were played to their end.
    int lost = 0;
    int roundsWon = 0; ///< Those of unfinished matches too.
    int roundsLost = 0;
    const LoggedGame* latest = nullptr;
};

/// From the player's own games, which are given oldest first.
std::vector<RivalRecord> rivalRecordsOf(const Games& games);
RivalRecord recordAgainst(const Setup& match, const Logbook& logbook);

} // namespace rightwell
