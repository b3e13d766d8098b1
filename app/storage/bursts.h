#pragma once

#include "storage/database.h"

namespace rightwell {

/// One result of the speed tester.
struct BurstResult {
    std::int64_t at = 0; ///< UTC milliseconds.
    std::string region;
    int taps = 0;
    int hertz = 0; ///< In hundredths.
    bool toTheRight = false;
    bool operator==(const BurstResult&) const = default;
};

void addBurst(Database& database, const BurstResult& burst);
/// Oldest first.
std::vector<BurstResult> storedBursts(const Database& database);

} // namespace rightwell
