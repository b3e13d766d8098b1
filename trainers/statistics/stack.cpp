#include "statistics/stack.h"

namespace rightwell {
namespace {

/// The first filled row of a column, or the floor.
int surfaceOf(const Well& well, int x) {
    int y = 0;
    while (y < Well::rows && !well.filled(x, y))
        ++y;
    return y;
}

/// How many rows, going up from the column's surface, lack only that column.
int depthOfWell(const Well& well, int x) {
    const unsigned allBut = fullRowBits & ~(1U << unsigned(Well::columns - 1 - x));
    const int surface = surfaceOf(well, x);
    int depth = 0;
    while (depth < surface && well.rowBits(surface - 1 - depth) == allBut)
        ++depth;
    return depth;
}

} // namespace

bool isTetrisReady(const Well& well) {
    for (int x = 0; x < Well::columns; ++x) {
        if (depthOfWell(well, x) >= 4)
            return true;
    }
    return false;
}

} // namespace rightwell
