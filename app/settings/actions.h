#pragma once

#include "buttons.h"

#include <QString>

#include <array>

namespace rightwell {

/// What a key or a pad's input can be bound to: the eight buttons, in their order, and two more.
enum class Action : std::uint8_t { Up, Down, Left, Right, A, B, Select, Start, Retry, Back };
inline constexpr int actionCount = 10;
using Actions = Flags<Action, std::uint16_t>;

/// As the settings file spells them.
inline constexpr std::array<const char*, actionCount> actionKeys{
    "up", "down", "left", "right", "a", "b", "select", "start", "retry", "back"};

/// The action under "goofy foot", where the pad is held upside down: each button changes places
/// with its opposite.
constexpr Action goofy(Action action) {
    return action < Action::Retry ? Action(unsigned(action) ^ 1U) : action;
}

/// A place on the keyboard, which stays the same whatever the layout and the modifiers.
struct Key {
    quint32 code = 0;
    QString name;
    bool operator==(const Key&) const = default;
};
using KeyMap = std::array<Key, actionCount>;

/// For two players at one keyboard: the directions, A and B of the first, then of the second.
inline constexpr int sharedActions = 6;
using SharedKeyMap = std::array<Key, std::size_t{2} * sharedActions>;

/// What two players hold, the first player's device first.
enum class Seating : std::uint8_t { Automatic, SharedKeys, PadAndKeys, KeysAndPad, TwoPads };

/// Inputs in SDL's notation: `b1` is a button, `h0.8` a hat's direction, `-a0` half an axis.
using PadMap = std::array<QString, actionCount>;

QString nameOf(Action action);

} // namespace rightwell
