#pragma once

#include "drills/checkerboard.h"
#include "drills/garbage.h"
#include "drills/rising_rows.h"
#include "drills/trainer.h"
#include "nes/garbage.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> floor{"floor"};
} // namespace keys

/// Raises the floor with rows that never clear. With no rows, nothing clears at all.
class Floor : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = keys::floor,
                 .label = TRANSLATABLE("Rules", "Floor"),
                 .range = Range{0, 12},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Play on a raised floor, where every piece has less time to reach the sides."),
                 .group = Group::Stacking,
                 .opensWith = {{keys::floor, 4}, {keys::startLevel, 18}}}};
    }
    static void refuseOnFloorOfNone(const OptionValues& setup, AnyKey other) {
        refuseWith(setup, keys::floor, other,
                   TRANSLATABLE("Rules", "%2 needs rows to clear, and on a %1 of 0 none does"));
    }
    static void validate(const OptionValues& setup) {
        if (!setup.has(keys::floor))
            return;
        const int rows = setup.get(keys::floor);
        if (rows == 0) {
            refuseInBType(
                setup, keys::floor,
                TRANSLATABLE("Rules", "B-Type cannot be won on a floor of 0, where no row clears"));
            refuseOnFloorOfNone(setup, keys::checkerboard);
            refuseOnFloorOfNone(setup, keys::garbage);
        }
        if (startingHeight(setup) > Well::rows - 2)
            throw BadInput({TRANSLATABLE("Rules", "%1 and %2 together leave no room for a piece"),
                            {std::string(keys::floor.text),
                             std::string(setup.has(keys::height) ? keys::height.text
                                                                 : keys::checkerboard.text)}},
                           keys::floor);
    }
    /// The rows that are in use before the first piece: the floor, and what it lifts.
    static int startingHeight(const OptionValues& setup) {
        return setup.get(keys::floor) + nes::garbageRowsOf(setup.get(keys::height)) +
               (setup.has(keys::checkerboard) ? Checkerboard::rowsOf(setup.get(keys::checkerboard))
                                              : 0);
    }
    explicit Floor(const OptionValues& setup) : m_rows(setup.get(keys::floor)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start) {
            for (int i = 0; i < m_rows; ++i)
                insertRow(state);
            state.tunables.clearableRows = m_rows == 0 ? 0 : Well::rows - m_rows;
        } else if (moment == nes::Moment::RowExamined) {
            mendFloor(state);
        }
    }
    bool operator==(const Floor&) const = default;

private:
    static Message describe(std::int64_t rows) {
        return rows == 0 ? Message{TRANSLATABLE("Rules", "no row ever clears")}
                         : Message{TRANSLATABLE("Rules", "%1 high"), {rows}};
    }

    int m_rows;
};

} // namespace rightwell
