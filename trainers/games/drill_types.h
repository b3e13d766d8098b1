#pragma once

#include "drills/drill_type.h"
#include "games/setup.h"

namespace rightwell {

/// The stored names of the types that no set-up leads to, or that Practice starts in a way of their
/// own.
namespace drill_names {
inline constexpr std::string_view console = "console";
inline constexpr std::string_view logged = "logged";
inline constexpr std::string_view typedBest = "best";
inline constexpr std::string_view mistakes = "mistakes";
inline constexpr std::string_view ghost = "ghost";
} // namespace drill_names

/// Every kind of drill. A set-up is of the first that matches it.
const std::vector<DrillType>& drillTypes();
const DrillType& drillTypeOf(const Setup& setup);
/// The type stored under `name`. An unknown name, such as one from a later version, gives a type
/// with no name and no title.
const DrillType& drillTypeNamed(std::string_view name, RuleSet rules = RuleSet::Nes);
/// The drill that gives a set-up its start and its aim, even in a takeover. Null if none does.
const DrillType* aimOf(const Setup& setup);

} // namespace rightwell
