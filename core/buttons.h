#pragma once

#include "flags.h"

#include <string_view>

namespace rightwell {

enum class Button : std::uint8_t { Up, Down, Left, Right, A, B, Select, Start };
using Buttons = Flags<Button, std::uint8_t>;

/// How a replay spells each button, in the order of `Button`.
inline constexpr std::string_view buttonLetters = "UDLRABsS";

inline constexpr Buttons sideways{Button::Left, Button::Right};
inline constexpr Buttons directions{Button::Up, Button::Down, Button::Left, Button::Right};
/// Holding exactly these resets a console.
inline constexpr Buttons resetCombination{Button::A, Button::B, Button::Select, Button::Start};

} // namespace rightwell
