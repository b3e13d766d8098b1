#pragma once

#include "drills/garbage.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> crunch{"crunch"};
} // namespace keys

/// Narrows the well with walls that count towards full rows.
class Crunch : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::crunch,
                 .label = TRANSLATABLE("Rules", "Crunch"),
                 .range = Range{0, 15},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Stack in a narrower well, where each piece has fewer places to go."),
                 .group = Group::Stacking,
                 .opensWith = {{keys::crunch, 5}, {keys::startLevel, 18}}}};
    }
    static void validate(const OptionValues& setup) {
        refuseInBType(
            setup, keys::crunch,
            TRANSLATABLE("Rules", "Crunch needs A-Type: its walls would cover B-Type's holes"));
        refuseWith(
            setup, keys::crunch, keys::garbage,
            TRANSLATABLE("Rules", "%1 and %2 cannot be combined: the walls would cover the holes"));
    }
    static bool isWall(int value, int x) { return x < value / 4 || x >= Well::columns - value % 4; }
    explicit Crunch(const OptionValues& setup) : m_value(setup.get(keys::crunch)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start) {
            for (int y = 0; y < Well::rows; ++y)
                buildWalls(state, y);
        } else if (moment == nes::Moment::RowExamined) {
            buildWalls(state, 0);
        }
    }
    bool operator==(const Crunch&) const = default;

private:
    static Message describe(std::int64_t value) {
        if (value == 0)
            return {TRANSLATABLE("Rules", "no walls")};
        return {TRANSLATABLE("Rules", "walls: %1 left, %2 right"), {value / 4, value % 4}};
    }

    void buildWalls(nes::State& state, int y) const {
        for (int x = 0; x < Well::columns; ++x) {
            if (isWall(m_value, x))
                state.board.at(x, y) = Block::Framed;
        }
    }

    int m_value;
};

} // namespace rightwell
