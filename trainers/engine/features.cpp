#include "engine/features.h"

#include <bit>

namespace rightwell::coach {
namespace {

constexpr int columns = Well::columns;
using Heights = std::array<int, columns>;

/// By a table, since not every processor counts bits quickly.
int cellsIn(unsigned row) {
    static constexpr auto counts = [] {
        std::array<std::uint8_t, fullRowBits + 1> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits)
            table[bits] = std::uint8_t(std::popcount(bits));
        return table;
    }();
    return counts[row];
}

/// Hands out the list of patterns block by block. Every block must be opened on every call.
class Lister {
public:
    explicit Lister(Features& features) : m_features(features) {}

    int open(int size) { return (m_used += size) - size; }
    void show(int index) { m_features.shown[m_features.count++] = std::uint16_t(index); }
    /// A block for one number, which is held within `least` and `most`.
    void number(int value, int least, int most) {
        show(open(most - least + 1) + std::clamp(value, least, most) - least);
    }

private:
    Features& m_features;
    int m_used = 0;
};

template <std::size_t Count>
int bandOf(int value, const std::array<int, Count>& edges) {
    return int(std::ranges::count_if(edges, [value](int edge) { return value >= edge; }));
}

int speedOf(const Horizon& horizon) {
    return bandOf(horizon.framesPerRow, std::array{2, 3, 4, 5, 7});
}

int tappingOf(const Horizon& horizon) {
    return bandOf(horizon.hertz, std::array{12, 15, 19, 26});
}

/// The coach plays more safely with more to lose. A person plays the same whatever is at stake.
int linesAtStake(const Horizon& horizon) {
    constexpr int ofAPerson = 100;
    return horizon.person ? ofAPerson : int(horizon.beyond / Horizon::usualLine);
}

void listHorizon(Lister& list, const Heights& heights, const Horizon& horizon) {
    const int hands = tappingOf(horizon);
    const int linesBeyond = linesAtStake(horizon);
    list.number(speedOf(horizon) * 5 + hands, 0, 29);
    list.number(horizon.linesLeft <= Horizon::endInSight
                    ? horizon.linesLeft
                    : Horizon::endInSight + 1 + bandOf(linesBeyond, std::array{35, 60, 100, 160}),
                0, Horizon::endInSight + 5);
    list.number(bandOf(horizon.linesToFaster, std::array{1, 3, 5, 9}) * 5 + hands, 0, 24);
    const Headroom room = headroomOf(heights, horizon);
    list.number(room.left, -4, 8);
    list.number(room.right, -4, 8);
}

void listHands(Lister& list, const Heights& heights, const Horizon& horizon) {
    const int reaction = bandOf(horizon.reaction, std::array{5, 14, 23});
    const int hands = horizon.usesDas && horizon.hertz == Hands::paceOfDas ? 5 : tappingOf(horizon);
    list.number((std::min(speedOf(horizon), 2) * 6 + hands) * 4 + reaction, 0, 71);
    list.number(horizon.usesDas ? 1 + int(hands != 5) * 17 + std::min(horizon.charge, 16) : 0, 0,
                34);
    // The taps that are left between seeing the next piece and meeting the middle of the stack.
    const int middle = *std::max_element(heights.begin() + 3, heights.begin() + 7);
    const int frames = (Well::rows - 1 - middle) * horizon.framesPerRow - horizon.reaction;
    list.number((frames * horizon.hertz + 59) / 60, 0, 6);
}

void listStakes(Lister& list, const Horizon& horizon) {
    const int kinds = Horizon::speedInSight + 1;
    const bool toKillScreen = horizon.linesToFaster > 0 && horizon.framesPerRow == 2;
    list.number(int(toKillScreen) * kinds + horizon.linesToFaster, 0, 2 * kinds - 1);
    list.number(bandOf(linesAtStake(horizon), std::array{5, 9, 14, 22, 46, 78, 230}), 0, 7);
    list.number(toKillScreen ? 1 + tappingOf(horizon) * 4 +
                                   bandOf(horizon.linesToFaster, std::array{3, 5, 9})
                             : 0,
                0, 20);
}

void listPerson(Lister& list, const Horizon& horizon) {
    const int slowHands = list.open(Hands::paceOfDas - Hands::slowest);
    const int rungs = list.open(Skill::rungs);
    const int slowSpeeds = list.open(4);
    if (horizon.hertz < Hands::paceOfDas)
        list.show(slowHands + std::max(horizon.hertz - Hands::slowest, 0));
    if (!horizon.person)
        return;
    list.show(rungs + horizon.person->rung);
    if (horizon.framesPerRow >= 6)
        list.show(slowSpeeds + bandOf(horizon.framesPerRow, std::array{7, 13, 28}));
}

void listSurface(Lister& list, const Heights& heights) {
    for (const int height : heights)
        list.number(height, 0, Well::rows);
    int steps = 0; // the last three, each from -3 to 3
    for (int x = 1; x < columns; ++x) {
        const int step = heights[x] - heights[x - 1];
        steps = steps % 49 * 7 + std::clamp(step, -3, 3) + 3;
        if (x >= 3)
            list.number(steps, 0, 342);
        const int cliffs = list.open(14);
        if (std::abs(step) > 3)
            list.show(cliffs + std::min(std::abs(step) - 4, 6) * 2 + int(step > 0));
    }
}

void listWell(Lister& list, const Stack& stack, const Heights& heights) {
    const int well = wellColumnOf(heights);
    int ready = 0;
    int missing = 0;
    for (int above = 0, y = Well::rows - 1 - heights[well]; above < 8 && y >= 0; ++above, --y) {
        const int gaps = columns - 1 - cellsIn(stack.rows[y]);
        ready += int(gaps == 0 && ready == above);
        missing += above < 4 ? gaps : 0;
    }
    list.number(well * 9 + ready, 0, 89);
    list.number(std::min(missing, 19) * 3 + (well == 0 ? 0 : well == columns - 1 ? 1 : 2), 0, 59);
}

/// 0 shut in, 1 beside another hole, then open to the left or the right, by one column or by two.
int openingOf(const Heights& heights, int x, int level, unsigned holes) {
    const auto isOpen = [&](int column) {
        return column >= 0 && column < columns && heights[column] <= level;
    };
    if (isOpen(x + 1))
        return 2 + int(isOpen(x + 2));
    if (isOpen(x - 1))
        return 4 + int(isOpen(x - 2));
    return int(((holes << 1U | holes >> 1U) >> unsigned(x) & 1U) != 0);
}

void listHoles(Lister& list, const Stack& stack, const Heights& heights) {
    constexpr int mostListed = 6;
    const int holeKinds = list.open(columns * 6 * 4 * 3);
    const int rowKinds = list.open(mostListed * 5 * 3);
    const int top = Well::rows - std::ranges::max(heights);
    std::array<unsigned, Well::rows + 2> holes{};
    int holesListed = 0;
    int dirtyRows = 0;
    int firstDirty = 0;
    unsigned covered = 0;
    for (int y = top; y < Well::rows; covered |= stack.rows[y++])
        holes[y] = covered & ~unsigned(stack.rows[y]);
    for (int y = top; y < Well::rows; ++y) {
        if (holes[y] == 0)
            continue;
        const int level = Well::rows - 1 - y;
        if (dirtyRows == 0)
            firstDirty = std::clamp(level - std::ranges::min(heights), -6, 6) + 7;
        if (dirtyRows < mostListed)
            list.show(rowKinds +
                      (dirtyRows * 5 + std::min(columns - cellsIn(stack.rows[y]), 5) - 1) * 3 +
                      std::min(cellsIn(holes[y]), 3) - 1);
        ++dirtyRows;
        for (unsigned roofed = holes[y] & stack.rows[y - 1];
             roofed != 0 && holesListed < mostListed; roofed &= roofed - 1, ++holesListed) {
            const int x = std::countr_zero(roofed);
            const unsigned deeper = holes[y + 1] >> unsigned(x) & 1U;
            const int depth = int(deeper + (deeper & holes[y + 2] >> unsigned(x)));
            const int roof = std::min(heights[x] - level - 2, 3);
            list.show(holeKinds +
                      ((x * 6 + openingOf(heights, x, level, holes[y])) * 4 + roof) * 3 + depth);
        }
    }
    // The rows that must go before every hole is open, and the cells that they lack.
    int roofRows = 0;
    int lacking = 0;
    unsigned below = 0;
    for (int y = Well::rows - 1; y >= top && dirtyRows > 0; below |= holes[y--]) {
        if ((stack.rows[y] & below) != 0) {
            ++roofRows;
            lacking += columns - cellsIn(stack.rows[y]);
        }
    }
    list.number(dirtyRows, 0, 12);
    list.number(firstDirty, 0, 13);
    const int digging = list.open(13 + 31);
    if (dirtyRows > 0) {
        list.show(digging + std::min(roofRows, 12));
        list.show(digging + 13 + std::min(lacking, 30));
    }
}

} // namespace

Heights heightsOf(const Stack& stack) {
    // Counts all ten columns at once, in six bits each.
    static constexpr auto spread = [] {
        std::array<std::uint64_t, fullRowBits + 1> table{};
        for (unsigned row = 1; row < table.size(); ++row)
            table[row] = table[row / 2] << 6U | row % 2;
        return table;
    }();
    std::uint64_t counts = 0;
    unsigned covered = 0;
    for (const unsigned row : stack.rows)
        counts += spread[covered |= row];
    Heights heights{};
    for (int x = 0; x < columns; ++x)
        heights[x] = int(counts >> unsigned(6 * x) & 63U);
    return heights;
}

int holesIn(const Stack& stack) {
    int holes = 0;
    unsigned covered = 0;
    for (const unsigned row : stack.rows) {
        holes += cellsIn(covered & ~row);
        covered |= row;
    }
    return holes;
}

int wellColumnOf(const Heights& heights) {
    return int(heights.rend() - std::min_element(heights.rbegin(), heights.rend())) - 1;
}

Headroom headroomOf(const Heights& heights, const Horizon& horizon) {
    constexpr int spawnColumn = nes::Position{}.x;
    Headroom room{Well::rows, Well::rows};
    for (int tap = 0; tap < spawnColumn; ++tap) {
        const int fallen = frameOfTap(tap, horizon.hertz, nes::Region::Ntsc) / horizon.framesPerRow;
        const int highest = Well::rows - 2 - fallen;
        room.left = std::min(room.left, highest - heights[spawnColumn - 1 - tap]);
        if (spawnColumn + 1 + tap < columns)
            room.right = std::min(room.right, highest - heights[spawnColumn + 1 + tap]);
    }
    return room;
}

Features::Features(const Stack& stack, const Horizon& horizon)
    : atKillScreen(horizon.atKillScreen()) {
    const Heights heights = heightsOf(stack);
    Lister list(*this);
    listHorizon(list, heights, horizon);
    listSurface(list, heights);
    listWell(list, stack, heights);
    listHoles(list, stack, heights);
    listHands(list, heights, horizon);
    listStakes(list, horizon);
    listPerson(list, horizon);
}

} // namespace rightwell::coach
