#pragma once

#include "nes/region.h"
#include "rule_set.h"

#include <QString>

#include <optional>

/// The values in a list's cells, as people write them. Each gives none for what it cannot read.
namespace rightwell::cells {

/// A dash, "n/a" and the like.
bool saysNothing(const QString& cell);
bool isYes(const QString& cell);
/// With or without thousands separators, and not below zero.
std::optional<std::int64_t> wholeNumber(const QString& cell);
/// A percentage comes as a share of 1.
std::optional<double> decimal(QString cell);
/// In milliseconds, from 6:41, 1:06:41, 6′41″ and the like. A plain number is milliseconds already.
std::optional<std::int64_t> duration(const QString& cell);
/// Such as 18, L18 or "level 18".
std::optional<int> level(const QString& cell);
/// The start level that a title names, as "18 start" and "Level 19" do.
std::optional<int> levelInTitle(const QString& title);

struct Score {
    std::int64_t points = 0;
    bool isRounded = false; ///< Such as 780k or 1.1M.
};
std::optional<Score> score(const QString& cell);

struct Game {
    std::optional<RuleSet> rules;
    std::optional<nes::Region> region;
    bool isAnotherTetris = false;

    bool saysSomething() const { return rules || region || isAnotherTetris; }
};
Game game(const QString& cell);

} // namespace rightwell::cells
