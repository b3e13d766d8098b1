#pragma once

#include "statistics/maxout_chance.h"
#include "storage/database.h"
#include "well.h"

/// What the player's own stored games can tell a game that is about to be played.
namespace rightwell {

/// The latest games that show how the player does under the cartridge's rules, oldest first.
std::vector<PastGame> recentGames(const Database& database, nes::Region region);

/// The latest stacks that the player really had ten lines before a transition: from games on this
/// start level, or from any if there are none.
std::vector<Well> ownStacks(const Database& database, int startLevel);

/// The stacks that the player's latest full games had at this line count.
std::vector<Well> ownStacksAt(const Database& database, int lines);
/// Stacks with several holes out of the player's latest games, low enough to be dug out.
std::vector<Well> ownMesses(const Database& database);

} // namespace rightwell
