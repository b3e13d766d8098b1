#pragma once

#include "setup/option_key.h"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

/// Marks a text for the translation files. The app translates it when it is shown.
#define TRANSLATABLE(context, text) text

namespace rightwell {

/// Words for the player, not yet translated, with values for their %1, %2 and so on.
struct Message {
    using Argument = std::variant<std::int64_t, std::string>;

    const char* text = "";
    std::vector<Argument> arguments = {};

    std::string filledIn() const;
};

/// A file or a set-up that cannot be used, and why.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(Message cause, std::string key = {}, int line = 0);
    template <std::derived_from<AnyKey> Key>
    BadInput(Message cause, Key key) : BadInput(std::move(cause), std::string(key.text)) {}

    const Message& cause() const { return m_cause; }
    /// The option at fault, if one is.
    const std::string& key() const { return m_key; }
    /// From 1; 0 when no line is at fault.
    int line() const { return m_line; }

private:
    Message m_cause;
    std::string m_key;
    int m_line;
};

} // namespace rightwell
