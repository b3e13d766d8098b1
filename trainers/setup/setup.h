#pragma once

#include "rule_set.h"
#include "setup/option.h"

#include <map>

namespace rightwell {

/// Every option of a rule set, in the order in which a replay header lists them.
const Options& allOptions(RuleSet rules = RuleSet::Nes);
const Option* findOption(std::string_view key, RuleSet rules = RuleSet::Nes);

/// Everything about a game but its buttons: the keys and values of a replay header.
/// Each value is valid by itself; `validate` checks that they go together.
class Setup {
public:
    Setup() = default;
    Setup(std::initializer_list<std::pair<std::string_view, std::string_view>> values);

    /// Throws BadInput for an unknown key or an unfit value. What the other keys mean depends on
    /// `game`, so that comes first.
    void set(std::string_view key, std::string_view value);
    void set(std::string_view key, std::int64_t value) { set(key, std::to_string(value)); }
    void remove(std::string_view key);

    RuleSet rules() const;
    const Option* option(std::string_view key) const { return findOption(key, rules()); }

    /// Whether the key has any value but its default.
    bool has(std::string_view key) const { return m_values.contains(key); }
    /// The value, the default, or empty for an option that is off.
    std::string_view value(std::string_view key) const;
    int number(std::string_view key) const;

    /// A copy without the options of one role.
    Setup without(Role role) const;
    bool operator==(const Setup&) const = default;

private:
    std::map<std::string, std::string, std::less<>> m_values;
};

/// Throws BadInput, naming a key, if the options cannot work together.
void validate(const Setup& setup);

} // namespace rightwell
