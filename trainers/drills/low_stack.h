#pragma once

#include "drills/crunch.h"
#include "drills/floor.h"
#include "drills/trainer.h"

namespace rightwell {

/// Ends the game when the stack touches a line.
class LowStack : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = "low-stack",
                 .label = TRANSLATABLE("Rules", "Low Stack"),
                 .range = Range{0, 18},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Keep the stack under a line, as the fastest levels demand."),
                 .group = Group::Stacking,
                 .opensWith = {{"low-stack", "8"}, {"start-level", "18"}}}};
    }
    static void validate(const Setup& setup) {
        if (Floor::startingHeight(setup) <= setup.number("low-stack"))
            return;
        for (const char* other : {"floor", "height", "checkerboard"})
            refuseWith(
                setup, "low-stack", other,
                TRANSLATABLE("Rules", "with this %2 the stack starts at or over the line of %1"));
    }
    explicit LowStack(const Setup& setup)
        : m_row(Well::rows - 1 - setup.number("low-stack")), m_walls(setup.number("crunch")) {}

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
