#pragma once

#include "player/simulated_player.h"

#include <QString>

namespace rightwell::testing {

/// Adds games that a simulated DAS player really plays, in an evening session every other day, the
/// last of them before `until`. The player gets better and better. Returns when the first one
/// began.
std::int64_t addSimulatedGames(const QString& path, int games, std::int64_t until);

/// Adds graded games from level 18 of a person, in the hours before
/// now. Each is left after `pieces`, if it gets that far. Returns when the first one began.
std::int64_t addGradedGames(const QString& path, int games, const coach::Person& person,
                            int pieces = 600);

} // namespace rightwell::testing
