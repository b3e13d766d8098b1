#pragma once

#include "files/score_table.h"

#include <cstdint>

namespace rightwell {

struct ScoreDate {
    std::int64_t time = 0; ///< In UTC milliseconds. Noon, if only the day is given.
    bool hasTime = false;
};

/// Each row's date; none for a row without one. They are read together, since one date can show
/// whether all put the day or the month first. A time with no zone is local unless `inUtc`.
/// Throws BadInput.
std::vector<std::optional<ScoreDate>> datesOf(const std::vector<ScoreRow>& rows, bool inUtc);

} // namespace rightwell
