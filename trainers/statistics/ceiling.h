#pragma once

#include "rule_set.h"

#include <vector>

namespace rightwell {

struct CeilingRow {
    int tetrises = 0;
    int lines = 0;
    int level = 0;
    std::int64_t score = 0;
};

/// The game of nothing but Tetrises, uncapped: a row for each that fits into `lines`.
std::vector<CeilingRow> ceiling(RuleSet rules, int startLevel, int lines);

} // namespace rightwell
