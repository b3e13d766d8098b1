#pragma once

#include "engine/horizon.h"
#include "engine/stack.h"

namespace rightwell::coach {

enum class Manoeuvre : std::uint8_t { Drop, Tuck, Spin };

/// How a piece gets into its place.
struct Approach {
    Manoeuvre manoeuvre = Manoeuvre::Drop;
    int slides = 0; ///< Of a tuck: the columns that the piece moves under the overhang.
    int rows = 1;   ///< Of a tuck: on how many rows it can slide in.
    /// Where the piece stays if the last press of a tuck or a spin fails.
    nes::Position missed = {};
};

Approach approachTo(const Stack& stack, const nes::Position& position);

/// Whether a person on this rung of skill would think of getting the piece there, and could.
bool isInRepertoire(const Stack& stack, const nes::Position& position, float rung,
                    const Horizon& horizon);

/// Where a piece lands that falls straight down from the top, turned and placed as `position` is.
/// None if it does not fit up there.
std::optional<nes::Position> droppedFromTop(const Stack& stack, nes::Position position);

} // namespace rightwell::coach
