#include "nes/garbage.h"

namespace rightwell::nes {

void makeGarbage(State& state) {
    using enum Block;
    constexpr std::array blocks{None, Framed, None, First, Second, Second, None, None};
    Randomiser& randomiser = state.randomiser;
    const int topRow = Well::rows - state.tunables.garbageRows;

    // The cartridge always makes twelve rows, then wipes those that the height does not keep.
    for (int y = std::min(topRow, 8); y < Well::rows; ++y) {
        ++state.frameCounter;
        randomiser.step();
        for (int x = Well::columns - 1; x >= 0; --x) {
            randomiser.step();
            state.board.at(x, y) = blocks[randomiser.high() % 8];
        }
        do {
            randomiser.step();
        } while (randomiser.high() % 16 >= Well::columns);
        state.board.at(randomiser.high() % 16, y) = None;
    }
    for (int y = 0; y < topRow; ++y)
        state.board.fillRow(y, None);
    state.board.at(0, topRow) = None; // the cartridge wipes one cell too many
}

} // namespace rightwell::nes
