#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace rightwell {

/// An option's key without the type of its value, for lists and for asking whether it is set.
struct AnyKey {
    constexpr explicit AnyKey(std::string_view spelling) : text(spelling) {}

    std::string_view text; ///< As a replay header spells it.

    bool operator==(const AnyKey&) const = default;
};

/// A type whose values are spelt as words out of a list.
template <class T>
concept Enumerated = std::is_enum_v<T> || std::same_as<T, bool>;

template <class T>
concept WholeNumber = std::integral<T> && !std::same_as<T, bool>;

/// Whether a key of type `T` can be set to a `Value`. Numbers, bools and texts never mix.
template <class Value, class T>
concept ValueFor = std::same_as<Value, T> ||(WholeNumber<T>&& WholeNumber<Value>) ||
                   (std::same_as<T, std::string_view> &&
                    std::convertible_to<const Value&, std::string_view>);

inline constexpr std::array<std::string_view, 2> noOrYes{"no", "yes"};
inline constexpr std::array<std::string_view, 2> zeroOrOne{"0", "1"};

/// The key of an option whose value is a `T`: a whole number, a bool, an enum or a string_view.
/// Each is a constant in the namespace `keys`, in the header of whatever declares the option.
template <class T>
struct OptionKey : AnyKey {
    constexpr explicit OptionKey(std::string_view spelling) requires(!std::is_enum_v<T>)
        : AnyKey(spelling) {}
    constexpr OptionKey(std::string_view spelling,
                        std::span<const std::string_view> valueNames) requires Enumerated<T>
        : AnyKey(spelling), names(valueNames) {}

    /// How the values of an enum or a bool are spelt, in their order.
    std::span<const std::string_view> names = noOrYes;

    template <ValueFor<T> Value>
    std::string spell(const Value& value) const {
        if constexpr (Enumerated<T>)
            return std::string(names[std::size_t(value)]);
        else if constexpr (WholeNumber<T>)
            return std::to_string(value);
        else
            return std::string(value);
    }

    /// Any other name is the first value.
    T valueNamed(std::string_view name) const requires Enumerated<T> {
        const auto found = std::ranges::find(names, name);
        return found == names.end() ? T{} : T(found - names.begin());
    }
};

/// A key with a value for it.
struct KeyValue {
    template <class T, ValueFor<T> Value>
    KeyValue(OptionKey<T> typedKey, const Value& value)
        : key(typedKey), text(typedKey.spell(value)) {}
    /// As a line of a replay header has them. They are checked when a set-up is made of them.
    KeyValue(std::string_view keyText, std::string_view valueText)
        : key(keyText), text(valueText) {}

    AnyKey key;
    std::string text;
};

} // namespace rightwell
