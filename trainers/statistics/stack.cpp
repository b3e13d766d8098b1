#include "statistics/stack.h"

#include <algorithm>
#include <bit>

namespace rightwell {

bool isInTrouble(StackShape stack, int framesPerRow) {
    // The faster pieces fall, the lower the stack that they can still be brought over.
    const int tooHigh = framesPerRow == 1 ? 9 : framesPerRow == 2 ? 15 : 17;
    return stack.height + std::min(stack.holes, 8) / 2 >= tooHigh;
}

bool isTetrisReady(const Well& well) {
    std::array<unsigned, Well::rows + 1> rows{};
    for (int y = 0; y < Well::rows; ++y)
        rows[y] = well.rowBits(y);
    rows.back() = fullRowBits; // the floor
    unsigned covered = 0;
    for (int y = 0; y + 4 <= Well::rows; covered |= rows[y++]) {
        const unsigned gap = fullRowBits & ~rows[y];
        if (std::has_single_bit(gap) && (gap & covered) == 0 && (gap & rows[y + 4]) != 0 &&
            std::count(rows.begin() + y, rows.begin() + y + 4, rows[y]) == 4)
            return true;
    }
    return false;
}

} // namespace rightwell
