#include "coach/reasons.h"

#include "setup/message.h"
#include "statistics/stack.h"

#include <bit>

namespace rightwell::coach {
namespace {

using Heights = std::array<int, Well::columns>;

struct ReasonText {
    std::string_view name;
    const char* words;
};

constexpr std::array reasonTexts{
    ReasonText{"tops-out",
               TRANSLATABLE("Rules", "It blocks the place where the next piece appears.")},
    ReasonText{"misses-tetris", TRANSLATABLE("Rules", "It passes up a Tetris.")},
    ReasonText{"covers-well", TRANSLATABLE("Rules", "It covers the well.")},
    ReasonText{"leaves-hole", TRANSLATABLE("Rules", "It leaves more holes.")},
    ReasonText{"too-high-left",
               TRANSLATABLE("Rules", "It leaves the stack too high to reach the left.")},
    ReasonText{"too-high-right",
               TRANSLATABLE("Rules", "It leaves the stack too high to reach the right.")},
    ReasonText{"burns", TRANSLATABLE("Rules", "It burns more lines than it needs to.")},
    ReasonText{"misses-burn",
               TRANSLATABLE("Rules", "It passes up a burn that would lower the stack.")},
    ReasonText{"not-ready", TRANSLATABLE("Rules", "It leaves you not ready for a Tetris.")},
    ReasonText{"buries-hole", TRANSLATABLE("Rules", "It buries a hole deeper.")},
    ReasonText{"no-place-for-next",
               TRANSLATABLE("Rules", "It leaves no clean place for the next piece.")},
    ReasonText{"fewer-pieces-fit",
               TRANSLATABLE("Rules", "It leaves clean places for fewer kinds of piece.")},
    ReasonText{"rougher", TRANSLATABLE("Rules", "It leaves a rougher surface.")},
    ReasonText{"higher", TRANSLATABLE("Rules", "It leaves a higher stack.")},
    ReasonText{"shape", TRANSLATABLE("Rules", "The coach expects more from the other shape.")},
};

/// Whether a cell of the placement is left over an empty one of a well that was at least two deep.
bool coversWell(const Stack& before, const Candidate& after) {
    const Heights heights = heightsOf(before);
    const int well = wellColumnOf(heights);
    const auto isWall = [&](int x) {
        return x < 0 || x >= Well::columns || heights[x] >= heights[well] + 2;
    };
    const auto emptyBelowTop = [well](const Stack& stack) {
        int empty = 0;
        for (int y = Well::rows - heightsOf(stack)[well]; y < Well::rows; ++y)
            empty += int(!stack.filled(well, y));
        return empty;
    };
    return isWall(well - 1) && isWall(well + 1) &&
           emptyBelowTop(after.stack) > emptyBelowTop(before);
}

int cellsOverHoles(const Stack& stack) {
    int cells = 0;
    unsigned emptyBelow = 0;
    for (int y = Well::rows - 1; y >= 0; emptyBelow |= ~unsigned(stack.rows[y--]))
        cells += std::popcount(stack.rows[y] & emptyBelow);
    return cells;
}

/// Whether the piece can be dropped somewhere beside the well without covering anything.
bool fitsCleanly(Piece piece, const Heights& heights) {
    const nes::Shape& shape = nes::shapeOf(piece);
    const int well = wellColumnOf(heights);
    for (int rot = 0; rot < shape.orientations; ++rot) {
        for (int x = 0; x < Well::columns; ++x) {
            const PieceCells cells = nes::Position{piece, rot, x, 0}.cells();
            std::optional<int> floor;
            const auto restsEvenly = [&](Cell cell) {
                if (cell.x < 0 || cell.x >= Well::columns ||
                    (cell.x == well && well == Well::columns - 1))
                    return false;
                if (std::ranges::count(cells, Cell{cell.x, cell.y + 1}) > 0)
                    return true;
                floor = floor.value_or(heights[cell.x] + cell.y);
                return floor == heights[cell.x] + cell.y;
            };
            if (std::ranges::all_of(cells, restsEvenly))
                return true;
        }
    }
    return false;
}

/// What can be said of a placement by itself. Of each, more is worse.
struct Faults {
    Faults(const Stack& before, const Candidate& after, Piece next) {
        const Heights heights = heightsOf(after.stack);
        const Headroom room = headroomOf(heights, after.horizon);
        const auto at = [this](Reason reason) -> int& { return amounts[std::size_t(reason)]; };
        at(Reason::TopsOut) = int(std::ranges::any_of(nes::Position{next}.cells(), [&](Cell cell) {
            return after.stack.filled(cell.x, cell.y);
        }));
        at(Reason::MissesTetris) = int(after.cleared < 4);
        at(Reason::CoversWell) = int(coversWell(before, after));
        at(Reason::LeavesHole) = holesIn(after.stack);
        at(Reason::TooHighForLeft) = int(room.left < 0);
        at(Reason::TooHighForRight) = int(room.right < 0);
        at(Reason::Burns) = after.cleared % 4;
        at(Reason::MissesBurn) = -after.cleared;
        at(Reason::NotReady) = int(!isTetrisReady(after.stack.well()));
        at(Reason::BuriesHole) = cellsOverHoles(after.stack);
        at(Reason::NoPlaceForNext) = int(!fitsCleanly(next, heights));
        for (int kind = 0; kind < pieceKinds; ++kind)
            at(Reason::FewerPiecesFit) += int(!fitsCleanly(Piece(kind), heights));
        for (int x = 1; x < Well::columns - 1; ++x)
            at(Reason::Rougher) += std::abs(heights[x] - heights[x - 1]);
        at(Reason::Higher) = std::ranges::max(heights);
    }

    std::array<int, std::size_t(Reason::Shape)> amounts{};
};

} // namespace

Reason reasonFor(const Stack& before, const Candidate& played, const Candidate& better,
                 Piece next) {
    const Faults ofPlayed(before, played, next);
    const Faults ofBetter(before, better, next);
    std::size_t first = 0;
    while (first < ofPlayed.amounts.size() && ofPlayed.amounts[first] <= ofBetter.amounts[first])
        ++first;
    return Reason(first);
}

std::string_view nameOf(Reason reason) {
    return reasonTexts[std::size_t(reason)].name;
}

const char* wordsFor(Reason reason) {
    return reasonTexts[std::size_t(reason)].words;
}

} // namespace rightwell::coach
