#pragma once

#include "well.h"

namespace rightwell {

/// A board that a person gave, and whatever else came with it.
struct GivenPosition {
    Well well;
    std::optional<int> level = {};
    std::optional<int> lines = {};
    std::optional<Piece> current = {};
    std::optional<Piece> next = {};
    std::optional<int> hertz = {};    ///< Of taps, where they come at an even rate.
    std::optional<int> reaction = {}; ///< In frames.
};

/// Reads a board as people and other tools write it:
/// - rows of ten cells, top first, with `0` or `.` for empty and `1`-`3`, `X` or `#` for filled.
///   Fewer than 20 are the bottom rows. Quotes, brackets, commas and code fences are passed over;
/// - the 60 hex digits of a replay or a trace;
/// - a StackRabbit request, as an address or as `board|level|lines|current|next|timeline|`.
/// Throws BadInput, which says what is wrong and what is accepted.
GivenPosition readPosition(std::string_view given);

} // namespace rightwell
