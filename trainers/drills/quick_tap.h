#pragma once

#include "drills/attempts.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> quickTap{"quick-tap"};
} // namespace keys

/// Long bars only, and a tower beside the wall to get them over.
class QuickTap : public Trainer {
public:
    static constexpr Parts takes{Part::Board, Part::Pieces, Part::Levels};
    static Options options() {
        return {{.key = keys::quickTap,
                 .label = TRANSLATABLE("Rules", "Quick Tap"),
                 .range = Range{0, 32},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Get a long bar over a tower and against the wall, again and again."),
                 .group = Group::Hands,
                 .opensWith = {{keys::quickTap, 20}, {keys::startLevel, 18}}}};
    }
    explicit QuickTap(const OptionValues& setup) : m_value(setup.get(keys::quickTap)) {}

    void deal(Piece& piece, const PieceSource& /*source*/) const { piece = Piece::I; }

    void at(nes::Moment moment, nes::State& state) {
        const bool right = m_value > tallest;
        if (moment == nes::Moment::Locked) {
            m_attempts.count(state.position.x == (right ? Well::columns - 1 : 0));
        } else if (moment == nes::Moment::Start || moment == nes::Moment::Goal) {
            Well well;
            for (int i = 0; i < (right ? m_value - tallest : m_value); ++i)
                well.at(right ? 8 : 1, Well::rows - 1 - i) = Block::Framed;
            state.board.setWell(well);
        }
    }
    void remark(Remarks& remarks, const nes::State& /*state*/) const { m_attempts.remark(remarks); }
    bool operator==(const QuickTap&) const = default;

private:
    static constexpr int tallest = 16;

    static Message describe(std::int64_t value) {
        if (value == 0)
            return {TRANSLATABLE("Rules", "no tower")};
        if (value > tallest)
            return {TRANSLATABLE("Rules", "tower on the right, %1 high"), {value - tallest}};
        return {TRANSLATABLE("Rules", "tower on the left, %1 high"), {value}};
    }

    int m_value;
    Attempts m_attempts;
};

} // namespace rightwell
