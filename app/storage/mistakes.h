#pragma once

#include "storage/database.h"

/// The positions of My mistakes, and when each is due. These throw StorageError.
namespace rightwell {

/// A position is mended once it has been played well on this many days, with no miss between.
inline constexpr int goodDaysToMend = 4;

struct Mistake {
    std::int64_t game = 0;
    std::string fingerprint;
    int piece = 0;
    std::int64_t playedAt = 0;
    bool isTurningPoint = false;
    int goodDays = 0;
    bool isDue = true;

    /// The days until it is due again, if it is played well now. None if that mends it.
    std::optional<int> daysToNext() const;
};

/// The positions that are due: those being learned first, then the latest games' turning points,
/// then the costliest.
std::vector<Mistake> dueMistakes(const Database& database, std::int64_t now,
                                 std::optional<nes::Region> region = {});
/// Any piece of a stored game, whether or not it is among the positions yet.
Mistake mistakeAt(const Database& database, std::int64_t game, int piece, std::int64_t now);
/// A try counts only if the position was due. A poor one sets its good days back to 0.
void storeTry(Database& database, const Mistake& mistake, bool playedWell, std::int64_t now);
/// Removes a position from practice for good.
void dismiss(Database& database, const Mistake& mistake);

} // namespace rightwell
