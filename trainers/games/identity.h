#pragma once

#include "setup/setup.h"

/// Which drill a set-up is, and so which records its games count toward.
namespace rightwell {

/// From an empty board and zero, with unchanged rules, no assist and no chosen seed.
bool isFullGame(const Setup& setup);

/// The kind of practice: `free`, `pace`, `transition`, `qualifier` and so on.
std::string drillOf(const Setup& setup);

/// The same text for all attempts at the very same drill, and for no others.
std::string drillKey(const Setup& setup);

} // namespace rightwell
