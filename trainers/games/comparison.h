#pragma once

#include "setup/message.h"

#include <array>

namespace rightwell {

/// One way in which the games differ, in the order of `RuleSet`.
struct Comparison {
    const char* subject;
    std::array<Message, 3> values;
};

/// The three rule sets side by side. Every figure is read from the rules, or found by running them.
std::vector<Comparison> compareRuleSets();

} // namespace rightwell
