#pragma once

#include "rule_set.h"
#include "setup/option.h"
#include "setup/text.h"

#include <map>

namespace rightwell {

namespace keys {
inline constexpr OptionKey<RuleSet> game{"game", ruleSetNames};
} // namespace keys

/// The values of a set-up, as trainers see them. `Setup` adds the list of all options, which
/// cannot be made until every trainer is known.
class OptionValues {
public:
    RuleSet rules() const;
    /// Every option of its rule set, in the order in which a replay header lists them.
    const Options& options() const { return m_optionsOf(rules()); }
    /// Null if its rule set has no such option.
    const Option* option(AnyKey key) const { return findIn(options(), key); }

    /// Whether the key has any value but its default.
    bool has(AnyKey key) const { return m_values.contains(key.text); }
    /// The value or the default. An option that is off gives zero, or an empty text.
    template <class T>
    T get(OptionKey<T> key) const {
        if constexpr (Enumerated<T>)
            return key.valueNamed(textOf(key));
        else if constexpr (WholeNumber<T>)
            return T(text::toNumber(textOf(key)).value_or(0));
        else
            return textOf(key);
    }
    /// Throws BadInput for a value out of range, or a key that the rule set lacks. What the other
    /// keys mean depends on `keys::game`, so a change of that clears them.
    template <class T, ValueFor<T> Value>
    void set(OptionKey<T> key, const Value& value) {
        setText(key.text, key.spell(value));
    }
    void remove(AnyKey key) { m_values.erase(std::string(key.text)); }

    /// `get` and `set` in the spelling of a replay header, for files and for code that goes over
    /// all options.
    std::string_view textOf(AnyKey key) const;
    void setText(std::string_view key, std::string_view value);

    bool operator==(const OptionValues&) const = default;

protected:
    using OptionsOf = const Options& (*)(RuleSet);

    explicit OptionValues(OptionsOf optionsOf) : m_optionsOf(optionsOf) {}
    void removeAll(Role role);

private:
    OptionsOf m_optionsOf;
    std::map<std::string, std::string, std::less<>> m_values;
};

} // namespace rightwell
