#pragma once

#include "drills/crunch.h"
#include "drills/invisible.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> stacking{"stacking"};
} // namespace keys

/// Points out the flaws of the stack. Never affects play.
class Stacking : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::stacking,
                 .label = TRANSLATABLE("Rules", "Stacking"),
                 .range = Range{0, 0},
                 .describe = describeOn,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "See spikes, narrow gaps and overhangs marked as you make them."),
                 .group = Group::Stacking,
                 .opensWith = {{keys::stacking, 0}, {keys::startLevel, 18}}}};
    }
    static void validate(const OptionValues& setup) {
        refuseWith(
            setup, keys::stacking, keys::invisible,
            TRANSLATABLE("Rules",
                         "%1 and %2 cannot be combined: one marks the cells that the other hides"));
    }
    explicit Stacking(const OptionValues& setup) : m_walls(setup.get(keys::crunch)) {}

    void show(View& view, const nes::State& state) const {
        if (state.phase == nes::Phase::Wipe || !state.tunables.lockedCellsShown)
            return;
        for (int y = 0; y < Well::rows; ++y) {
            for (int x = 0; x < Well::columns; ++x) {
                if (!Crunch::isWall(m_walls, x) && isFlaw(view.well, x, y))
                    mark(view, {x, y});
            }
        }
    }
    bool operator==(const Stacking&) const = default;

private:
    bool isFlaw(const Well& well, int x, int y) const {
        const auto open = [&](int column) {
            return column >= 0 && column < Well::columns && !well.filled(column, y);
        };
        if (open(x))
            return false;
        // The last column is where a Tetris goes, so a gap there is meant.
        const auto narrowGap = [&](int column) {
            return open(column) && !open(column - 1) && !open(column + 1) &&
                   column + 1 < Well::columns - m_walls % 4;
        };
        const bool lone = open(x - 1) && open(x + 1);
        const bool overhang = y + 1 < Well::rows && !well.filled(x, y + 1);
        return lone || overhang || narrowGap(x - 1) || narrowGap(x + 1);
    }

    int m_walls;
};

} // namespace rightwell
