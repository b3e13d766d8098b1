#pragma once

#include "files/game_record.h"
#include "files/score_list.h"

/// A game of a list of scores, as the history stores it.
namespace rightwell {

/// It lacks only its list's path.
GameRecord recordOf(const ScoreList& list, const ScoreList::Game& game);
/// The same as that record's, and far quicker to get.
std::string fingerprintOf(const ScoreList::Game& game);
/// The fields that hold something other than the number that they should.
QStringList unreadFiguresOf(const ScoreTable& table, const ScoreList::Game& game);

} // namespace rightwell
