#pragma once

#include "storage/database.h"
#include "teaching/weaknesses.h"

namespace rightwell {

/// Encodes losses for the column `losses`.
QString spellLosses(const Losses& losses);

/// The latest graded games that show how the player plays unaided, oldest first. Throws
/// StorageError.
std::vector<StudiedGame> studiedGames(const Database& database, nes::Region region);

} // namespace rightwell
