#pragma once

#include "setup/option_values.h"

namespace rightwell {

/// Every option of a rule set, in the order in which a replay header lists them.
const Options& allOptions(RuleSet rules = RuleSet::Nes);
/// Null if the rule set has no such option.
const Option* findOption(AnyKey key, RuleSet rules = RuleSet::Nes);
/// The same, for a key that was read from a file or a message.
const Option* optionNamed(std::string_view key, RuleSet rules = RuleSet::Nes);

/// Everything about a game but its buttons: the keys and values of a replay header.
/// Each value is valid by itself; `validate` checks that they go together.
class Setup : public OptionValues {
public:
    Setup() : OptionValues(allOptions) {}
    /// Throws BadInput, as `set` does.
    Setup(std::initializer_list<KeyValue> values);

    /// A copy without the options of one role.
    Setup without(Role role) const;

    bool operator==(const Setup&) const = default;
};

/// Throws BadInput, naming a key, if the options cannot work together.
void validate(const Setup& setup);

} // namespace rightwell
