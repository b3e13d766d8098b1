#pragma once

#include "files/game_record.h"
#include "files/score_list.h"

/// A game of a list of scores, as the history stores it.
namespace rightwell {

/// The caller fills in `origin.path`.
GameRecord recordOf(const ScoreList& list, const ScoreList::Game& game);
/// The fingerprint that `recordOf` would give, but far quicker.
std::string fingerprintOf(const ScoreList::Game& game);
/// The fields that hold something other than the number that they should.
QStringList unreadFiguresOf(const ScoreTable& table, const ScoreList::Game& game);

} // namespace rightwell
