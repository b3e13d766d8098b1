#pragma once

#include "drills/checkerboard.h"
#include "drills/rising_rows.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

#include <bit>

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> garbage{"garbage"};
} // namespace keys

/// Keeps the player digging: rows with one hole rise from below, or the depths fill with rubble.
class Garbage : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::garbage,
                 .label = TRANSLATABLE("Rules", "Garbage"),
                 .range = Range{0, 4},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE("Rules", "Dig through rows that keep coming from below."),
                 .group = Group::Digging,
                 .opensWith = {{keys::garbage, 1}, {keys::startLevel, 18}}}};
    }
    static void validate(const OptionValues& setup) {
        refuseWith(
            setup, keys::garbage, keys::checkerboard,
            TRANSLATABLE("Rules", "%1 and %2 cannot be combined: new rows would bury the goal"));
    }
    explicit Garbage(const OptionValues& setup)
        : m_kind(Kind(setup.get(keys::garbage))),
          m_picks(std::uint8_t(setup.get(keys::spawnCount))) {}

    // Counts the picks, because the console's own spawn count stands still in a game with a seed.
    void deal(Piece& /*piece*/, const PieceSource& /*source*/) { ++m_picks; }

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Goal && !state.over() && depthOf(state) >= leastDepth) {
            decide(state);
        } else if (moment == nes::Moment::Idle) {
            for (; m_rowsDue > 0; --m_rowsDue)
                insertRow(state, m_hole, depthOf(state));
        }
    }
    bool operator==(const Garbage&) const = default;

private:
    enum class Kind : std::uint8_t { TetrisReady, Normal, Smart, Hard, EndlessDig };

    /// A line cap's floor can rise until there is no room for garbage.
    static constexpr int leastDepth = 4;

    static Message describe(std::int64_t kind) {
        constexpr std::array names{
            TRANSLATABLE("Rules", "always Tetris-ready"), TRANSLATABLE("Rules", "random holes"),
            TRANSLATABLE("Rules", "holes in line"),
            TRANSLATABLE("Rules", "a row every other piece"), TRANSLATABLE("Rules", "endless dig")};
        return {names.at(kind)};
    }

    static int roll(nes::State& state) {
        do {
            for (int i = 0; i < 5; ++i)
                state.randomiser.step();
        } while (state.randomiser.high() % 16 >= Well::columns);
        return state.randomiser.high() % 16;
    }

    static bool topIsEmpty(const Well& well, int rows) {
        return std::all_of(well.cells.begin(), well.cells.begin() + rows * Well::columns,
                           [](Block block) { return block == Block::None; });
    }

    static int cellsBesideWell(const Well& well, int y) {
        return std::popcount(well.rowBits(y) >> 1U);
    }

    /// Column 0 for a full row, which a set board can have.
    static int rightmostGap(const Well& well, int y) {
        return std::max(Well::columns - 1 - std::countr_one(well.rowBits(y)), 0);
    }

    void decide(nes::State& state) {
        const Well well = state.board.well();
        const int depth = depthOf(state);
        // Over a raised floor the stack may be as high as usual, but for a little room at the top.
        const auto isLow = [&](int emptyRows) {
            return topIsEmpty(well, std::max(emptyRows - (Well::rows - depth), 4));
        };
        switch (m_kind) {
        case Kind::TetrisReady:
            m_hole = Well::columns - 1;
            for (int y = depth - 4; y < depth; ++y)
                m_rowsDue += cellsBesideWell(well, y) < Well::columns - 1 ? 1 : 0;
            break;
        case Kind::Normal:
        case Kind::Smart:
            m_hole = m_kind == Kind::Normal ? roll(state) : rightmostGap(well, depth - 1);
            if (isLow(13))
                sendAfterPause(state);
            break;
        case Kind::Hard:
            if (isLow(10) && m_picks % 2 == 0) {
                m_hole = roll(state);
                m_rowsDue = 1;
            }
            break;
        case Kind::EndlessDig: churn(state, well); break;
        }
    }

    void sendAfterPause(nes::State& state) {
        if (m_pause == 0) {
            m_rowsDue = roll(state) % 4;
            m_pause = roll(state) % 8 + 3;
        }
        --m_pause;
    }

    static void churn(nes::State& state, const Well& well) {
        const int depth = depthOf(state);
        int surface = 0;
        while (surface < depth - 2 && cellsBesideWell(well, surface) < 4)
            ++surface;
        const int end = depth * Well::columns;
        int place = surface * Well::columns + 42;
        do {
            place += roll(state);
            Block& cell = state.board.at(place % Well::columns, place / Well::columns);
            const bool inFloor = place >= end && place < Well::size;
            if (!inFloor)
                cell = cell == Block::None ? Block::Framed : Block::None;
        } while (place < end - 8 && state.randomiser.bits != 0); // a register of 0 rolls 0 for ever
    }

    Kind m_kind;
    std::uint8_t m_picks;
    int m_pause = 0;
    int m_rowsDue = 0;
    int m_hole = 0;
};

} // namespace rightwell
