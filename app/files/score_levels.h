#pragma once

#include "files/score_table.h"
#include "statistics/possible_scores.h"

/// Working out start levels for a list that does not plainly give them.
namespace rightwell {

/// Whether a column headed just "Level" holds the levels that the games ended on.
bool givesLevelsReached(const ScoreTable& table, PossibleScores& possible);

/// What a row says of its game. `lines` are 0 if they are not known.
struct GameFacts {
    RuleSet rules = RuleSet::Nes;
    std::int64_t score = 0;
    int lines = 0;
    std::optional<int> endLevel;
};

/// `usual` if a game from there can come to these facts, and otherwise the nearest level that can.
int likelyStartLevel(const GameFacts& facts, int usual, PossibleScores& possible);

} // namespace rightwell
