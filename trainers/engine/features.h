#pragma once

#include "engine/horizon.h"
#include "engine/stack.h"

namespace rightwell::coach {

/// What the network is told of a stack: which of a fixed list of patterns it shows.
struct Features {
    /// The length of that list. To change the list is to need new weights.
    static constexpr int kinds = 4096;

    Features(const Stack& stack, const Horizon& horizon);

    std::array<std::uint16_t, 60> shown{};
    int count = 0;
    bool atKillScreen = false;
};

/// From the floor to the top of each column.
std::array<int, Well::columns> heightsOf(const Stack& stack);
/// Empty cells with a filled one somewhere above them.
int holesIn(const Stack& stack);
/// The lowest column; of several, the one furthest right.
int wellColumnOf(const std::array<int, Well::columns>& heights);

/// How many rows higher the stack could be and still let an upright I reach each wall.
struct Headroom {
    int left = 0;
    int right = 0;
};
Headroom headroomOf(const std::array<int, Well::columns>& heights, const Horizon& horizon);

} // namespace rightwell::coach
