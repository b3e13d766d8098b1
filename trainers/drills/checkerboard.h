#pragma once

#include "drills/rising_rows.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> checkerboard{"checkerboard"};
} // namespace keys

/// A chequered stack to dig to the bottom of, in as few lines as possible.
class Checkerboard : public Trainer {
public:
    static constexpr Parts takes{Part::Score};
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::checkerboard,
                 .label = TRANSLATABLE("Rules", "Checkerboard"),
                 .range = Range{0, 8},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Dig to the bottom of the worst stack there is, in as few lines as you can."),
                 .group = Group::Digging,
                 .opensWith = {{keys::checkerboard, 2}, {keys::startLevel, 18}}}};
    }
    static int rowsOf(int value) { return std::array{1, 3, 5, 8, 10, 12, 14, 16, 18}.at(value); }
    explicit Checkerboard(const OptionValues& setup) : m_value(setup.get(keys::checkerboard)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start) {
            keepScore(state);
            state.score = 1000 * m_value;
            const int phase = drawBelow(2, state);
            for (int y = Well::rows - rowsOf(m_value); y < Well::rows; ++y) {
                for (int x = (y + phase) % 2; x < Well::columns; x += 2)
                    state.board.at(x, y) = Block::Framed;
            }
        } else if (moment == nes::Moment::LinesCounted) {
            for (int i = 0; i < state.clear.count && state.score >= 100; ++i)
                state.score -= 10;
        } else if (moment == nes::Moment::Goal && state.clear.count > 0) {
            if (state.clear.rows[state.clear.count - 1] == depthOf(state) - 1)
                nes::finish(state);
        } else if (moment == nes::Moment::Lost) {
            state.score = 0;
        }
    }

    // The score only falls, so leaving early would otherwise set the record.
    void appraise(std::int64_t& score, const nes::State& state) const {
        if (state.phase != nes::Phase::Won)
            score = 0;
    }
    bool operator==(const Checkerboard&) const = default;

private:
    static Message describe(std::int64_t value) {
        return {TRANSLATABLE("Rules", "%1 high"), {rowsOf(int(value))}};
    }

    int m_value;
};

} // namespace rightwell
