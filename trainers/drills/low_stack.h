#pragma once

#include "drills/checkerboard.h"
#include "drills/crunch.h"
#include "drills/floor.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> lowStack{"low-stack"};
} // namespace keys

/// Ends the game when the stack touches a line.
class LowStack : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::lowStack,
                 .label = TRANSLATABLE("Rules", "Low Stack"),
                 .range = Range{0, 18},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Keep the stack under a line, as the fastest levels demand."),
                 .group = Group::Stacking,
                 .opensWith = {{keys::lowStack, 8}, {keys::startLevel, 18}}}};
    }
    static void validate(const OptionValues& setup) {
        if (Floor::startingHeight(setup) <= setup.get(keys::lowStack))
            return;
        for (const AnyKey other :
             std::initializer_list<AnyKey>{keys::floor, keys::height, keys::checkerboard})
            refuseWith(
                setup, keys::lowStack, other,
                TRANSLATABLE("Rules", "with this %2 the stack starts at or over the line of %1"));
    }
    explicit LowStack(const OptionValues& setup)
        : m_row(Well::rows - 1 - setup.get(keys::lowStack)), m_walls(setup.get(keys::crunch)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment != nes::Moment::Locked)
            return;
        for (int x = 0; x < Well::columns; ++x) {
            if (state.board.at(x, m_row) != Block::None && !Crunch::isWall(m_walls, x))
                nes::topOut(state);
        }
    }
    void show(View& view, const nes::State& /*state*/) const { view.lineAcrossRow = m_row; }
    bool operator==(const LowStack&) const = default;

private:
    static Message describe(std::int64_t rows) {
        return {TRANSLATABLE("Rules", "at most %1 high"), {rows}};
    }

    int m_row;
    int m_walls;
};

} // namespace rightwell
