#include "review/reasons.h"

#include "setup/message.h"
#include "statistics/stack.h"

#include <bit>

namespace rightwell::coach {
namespace {

using Heights = std::array<int, Well::columns>;

/// With this many rows to spare on the way to a wall, one more is no argument.
constexpr int ampleRoom = 3;

struct ReasonText {
    std::string_view name;
    const char* words;
};

constexpr std::array reasonTexts{
    ReasonText{"tops-out",
               TRANSLATABLE("Rules", "The better move leaves room for the next piece to appear.")},
    ReasonText{"misses-tetris", TRANSLATABLE("Rules", "The better move scores a Tetris.")},
    ReasonText{
        "covers-well",
        TRANSLATABLE("Rules",
                     "The better move keeps the well open, so the next long bar can score.")},
    ReasonText{
        "leaves-hole",
        TRANSLATABLE("Rules",
                     "The better move covers fewer empty cells, so fewer rows are blocked.")},
    ReasonText{
        "leaves-well-shut",
        TRANSLATABLE("Rules",
                     "The better move burns to open the well, so that long bars can score again.")},
    ReasonText{"leaves-gap",
               TRANSLATABLE(
                   "Rules",
                   "The better move fills the gap under the overhang, so that its row can clear.")},
    ReasonText{
        "leaves-hole-shut",
        TRANSLATABLE("Rules",
                     "The better move burns to uncover a hole, so that its row can be filled.")},
    ReasonText{
        "too-high-left",
        TRANSLATABLE(
            "Rules",
            "The better move keeps the left wall within reach, so no piece hangs on the way.")},
    ReasonText{
        "too-high-right",
        TRANSLATABLE(
            "Rules",
            "The better move keeps the right wall within reach, so no piece hangs on the way.")},
    ReasonText{
        "burns",
        TRANSLATABLE("Rules", "The better move burns less, and saves the lines for a Tetris.")},
    ReasonText{
        "misses-burn",
        TRANSLATABLE(
            "Rules",
            "The better move burns to bring the stack down, which gives each piece more time.")},
    ReasonText{"not-ready",
               TRANSLATABLE("Rules",
                            "The better move leaves you ready, so the next long bar is a Tetris.")},
    ReasonText{
        "buries-hole",
        TRANSLATABLE("Rules",
                     "The better move puts less on top of a hole, so it is quicker to uncover.")},
    ReasonText{"loses-charge",
               TRANSLATABLE("Rules", "The better move keeps DAS charged for the next piece.")},
    ReasonText{
        "no-place-for-next",
        TRANSLATABLE("Rules", "The better move lets the next piece land without making a hole.")},
    ReasonText{
        "spoils-next",
        TRANSLATABLE("Rules", "The better move lets the next piece in without a burn or a hole.")},
    ReasonText{"needs-long-bar",
               TRANSLATABLE("Rules", "The better move leaves fewer deep, narrow gaps, which only "
                                     "the long, straight piece fits.")},
    ReasonText{
        "tight-left",
        TRANSLATABLE("Rules", "The better move leaves more room to get pieces to the left.")},
    ReasonText{"fewer-pieces-fit",
               TRANSLATABLE("Rules",
                            "The better move lets more kinds of piece fit without making a hole.")},
    ReasonText{"rougher", TRANSLATABLE("Rules", "The better move keeps the surface flatter, so the "
                                                "next pieces fit it without making holes.")},
    ReasonText{
        "higher",
        TRANSLATABLE("Rules",
                     "The better move keeps the stack lower, which gives each piece more time.")},
    ReasonText{
        "shape",
        TRANSLATABLE(
            "Rules",
            "The better move leaves a surface on which later pieces need fewer burns and holes.")},
};

int holesInColumn(const Stack& stack, int x) {
    int empty = 0;
    for (int y = Well::rows - heightsOf(stack)[x]; y < Well::rows; ++y)
        empty += int(!stack.filled(x, y));
    return empty;
}

/// The lowest column, if it is at least two deep.
std::optional<int> wellOf(const Stack& stack) {
    const Heights heights = heightsOf(stack);
    const int well = wellColumnOf(heights);
    const auto isWall = [&](int x) {
        return x < 0 || x >= Well::columns || heights[x] >= heights[well] + 2;
    };
    return isWall(well - 1) && isWall(well + 1) ? std::optional(well) : std::nullopt;
}

bool coversWell(const Stack& before, const Candidate& after) {
    const auto well = wellOf(before);
    return well && holesInColumn(after.stack, *well) > holesInColumn(before, *well);
}

/// Whether a burn uncovers a column that is a well again.
bool opensWell(const Stack& before, const Candidate& after) {
    const auto well = wellOf(after.stack);
    // A burn lowers a column by more than its own rows only by uncovering it.
    return well && after.cleared > 0 &&
           heightsOf(after.stack)[*well] < heightsOf(before)[*well] - after.cleared;
}

int cellsUnderOverhang(const Stack& before, const nes::Position& position) {
    const Heights heights = heightsOf(before);
    return int(std::ranges::count_if(
        position.cells(), [&](Cell cell) { return cell.y >= Well::rows - heights[cell.x]; }));
}

/// The holes that were there before, and that a placement's burn opens to the sky.
int holesUncovered(const Stack& before, const Candidate& after) {
    const nes::Position& position = after.placement.position;
    return holesIn(before) - cellsUnderOverhang(before, position) +
           cellsCoveredBy(before, position) - holesIn(after.stack);
}

int cellsOverHoles(const Stack& stack) {
    int cells = 0;
    unsigned emptyBelow = 0;
    for (int y = Well::rows - 1; y >= 0; emptyBelow |= ~unsigned(stack.rows[y--]))
        cells += std::popcount(stack.rows[y] & emptyBelow);
    return cells;
}

/// Columns, other than the well, that are three or more lower than both neighbours.
int gapsForLongBar(const Heights& heights) {
    const auto heightAt = [&heights](int x) {
        return x < 0 || x >= Well::columns ? Well::rows : heights[x];
    };
    int gaps = 0;
    for (int x = 0; x < Well::columns; ++x)
        gaps += int(x != wellColumnOf(heights) &&
                    std::min(heightAt(x - 1), heightAt(x + 1)) >= heights[x] + 3);
    return gaps;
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
struct Flaws {
    Flaws(const Situation& situation, Advisor& advisor, const Candidate& after) {
        const Hands hands = advisor.hands().at(situation.falling.framesPerRow);
        const bool isBeginner = hands.skill && hands.skill->isBeginner();
        const Stack& before = situation.stack;
        const Piece next = situation.next;
        const nes::Position& position = after.placement.position;
        const Heights heights = heightsOf(after.stack);
        const Headroom room = headroomOf(heights, after.horizon);
        const auto at = [this](Reason reason) -> int& { return amounts[std::size_t(reason)]; };
        at(Reason::TopsOut) = int(std::ranges::any_of(nes::Position{next}.cells(), [&](Cell cell) {
            return after.stack.filled(cell.x, cell.y);
        }));
        at(Reason::MissesTetris) = int(after.cleared < 4);
        at(Reason::CoversWell) = int(coversWell(before, after));
        at(Reason::LeavesHole) = cellsCoveredBy(before, position);
        at(Reason::LeavesWellShut) = -int(opensWell(before, after));
        at(Reason::LeavesGap) = -int(cellsUnderOverhang(before, position) > 0);
        at(Reason::LeavesHoleShut) = -int(holesUncovered(before, after) > 0);
        at(Reason::TooHighForLeft) = int(room.left < 0);
        at(Reason::TooHighForRight) = int(room.right < 0);
        at(Reason::Burns) = isBeginner ? 0 : after.cleared % 4;
        at(Reason::MissesBurn) = -after.cleared;
        at(Reason::NotReady) = int(!isBeginner && !isTetrisReady(after.stack.well()));
        at(Reason::BuriesHole) = cellsOverHoles(after.stack);
        at(Reason::LosesCharge) =
            int(hands.usesDas() &&
                after.placement.das < nes::timingOf(situation.falling.region).dasRestart);
        at(Reason::NoPlaceForNext) = int(!fitsCleanly(next, heights));
        const auto second = advisor.followUp(situation, after);
        at(Reason::SpoilsNext) = int(!second || second->cleared % 4 > 0 ||
                                     cellsCoveredBy(after.stack, second->placement.position) > 0);
        at(Reason::NeedsLongBar) = gapsForLongBar(heights);
        at(Reason::TightOnLeft) = -std::min(room.left, ampleRoom);
        for (int kind = 0; kind < pieceKinds; ++kind)
            at(Reason::FewerPiecesFit) += int(!fitsCleanly(Piece(kind), heights));
        for (int x = 1; x < Well::columns - 1; ++x)
            at(Reason::Rougher) += std::abs(heights[x] - heights[x - 1]);
        at(Reason::Higher) = std::ranges::max(heights);
    }

    std::array<int, std::size_t(Reason::Shape)> amounts{};
};

} // namespace

int cellsCoveredBy(const Stack& before, const nes::Position& position) {
    Stack after = before;
    const Heights heights = heightsOf(before);
    std::array<bool, Well::rows> cleared{};
    for (const Cell cell : position.cells()) {
        if (cell.y >= 0) {
            after.rows[cell.y] |= std::uint16_t(1U << unsigned(cell.x));
            cleared[cell.y] = after.rows[cell.y] == fullRowBits;
        }
    }
    int covered = 0;
    for (int x = 0; x < Well::columns; ++x) {
        bool roofed = false;
        for (int y = 0; y < Well::rows - heights[x]; ++y) {
            covered += int(roofed && !after.filled(x, y));
            roofed = roofed || (after.filled(x, y) && !cleared[y]);
        }
    }
    return covered;
}

Reason reasonFor(const Situation& before, Advisor& advisor, const Candidate& played,
                 const Candidate& better) {
    const Flaws ofPlayed(before, advisor, played);
    const Flaws ofBetter(before, advisor, better);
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
