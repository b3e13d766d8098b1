#pragma once

#include <QString>

namespace rightwell::testing {

/// Adds games that a simulated DAS player really plays, in an evening session every other day, the
/// last of them before `until`. The player slips less and less. Returns when the first one began.
std::int64_t addSimulatedGames(const QString& path, int games, std::int64_t until);

} // namespace rightwell::testing
