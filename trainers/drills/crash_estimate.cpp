#include "drills/crash_estimate.h"

namespace rightwell {

namespace {

int cyclesForBoard(const nes::State& state) {
    int cycles = 0;
    for (int i = 0; i < state.clear.count; ++i) {
        const int row = state.clear.rows[i];
        cycles += row == 0 ? 0 : row <= 10 ? 95 : 97;
    }
    // The cartridge scans row 5 for a block, to decide whether to play the fast music.
    for (int x = 0; x < Well::columns; ++x) {
        if (state.board.at(x, 5) != Block::None)
            return cycles + 16 * x;
    }
    return cycles + 149;
}

int cyclesForCounters(const nes::State& state, bool tenthOfItsSize) {
    const int rows = state.clear.count;
    int cycles = state.events.has(Event::LevelUp) ? 18 : 0;
    if (state.mode == nes::Mode::A && state.progress.lines % 10 < rows)
        cycles += 79 + (state.progress.lines % 100 < rows ? 12 : 0);
    if (state.pushDown >= 2)
        cycles += state.pushDown < 8 ? 99 : 90;
    else if (rows > 0)
        cycles += (rows == 1 ? 53 : 42) + (tenthOfItsSize ? 11 : 0);
    return cycles;
}

int cyclesForPiece(const nes::State& state) {
    const Piece piece = state.position.piece;
    if (state.clear.count > 0)
        return 12;
    if (piece == Piece::T || piece == Piece::J)
        return 0;
    return piece == Piece::Z && state.position.rot == 0 ? 8 : 12;
}

} // namespace

int scoringCycles(const nes::State& state, bool tenthOfItsSize) {
    constexpr std::array fixed{737, 28, 56, 84, 128};
    constexpr std::array perLevel{83, 136, 125, 125, 125};
    const int rows = state.clear.count;
    int cycles = 7279 + fixed[rows] + perLevel[rows] * state.progress.level;
    cycles +=
        cyclesForBoard(state) + cyclesForCounters(state, tenthOfItsSize) + cyclesForPiece(state);
    if (state.preview)
        cycles += rows == 0 ? 395 : 394;
    if (state.pressed.has(Button::Select))
        cycles += 7;
    if (rows == 4 && state.frameCounter % 8 == 0)
        cycles += 5;
    return state.region == nes::Region::Pal ? cycles - 3467 : cycles;
}

bool isCrash(int cycles, bool strict) {
    constexpr std::array offsets{0, 60, 162, 222, 323, 383, 502, 562};
    return std::ranges::any_of(offsets, [=](int offset) {
        const int at = cycles + offset;
        // At these two places a late interrupt does no harm, or only garbles tiles.
        const int last = offset == 60 || offset == 323 ? 29'762 : 29'768;
        if (strict)
            return at >= 29'731 && at <= last;
        return (at >= 29'739 && at <= 29'744) || (at >= 29'750 && at <= last);
    });
}

} // namespace rightwell
