#pragma once

#include "drills/checkerboard.h"
#include "drills/rising_rows.h"
#include "drills/trainer.h"
#include "nes/garbage.h"

namespace rightwell {

/// Raises the floor with rows that never clear. With no rows, nothing clears at all.
class Floor : public Trainer {
public:
    static constexpr Parts needs{Part::Board};
    static Options options() {
        return {{.key = "floor",
                 .label = TRANSLATABLE("Rules", "Floor"),
                 .range = Range{0, 12},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Play on a raised floor, where every piece has less time to reach the sides."),
                 .group = Group::Stacking,
                 .opensWith = {{"floor", "4"}, {"start-level", "18"}}}};
    }
    static void validate(const Setup& setup) {
        if (!setup.has("floor"))
            return;
        const int rows = setup.number("floor");
        if (rows == 0) {
            refuseInBType(
                setup, "floor",
                TRANSLATABLE("Rules", "B-Type cannot be won on a floor of 0, where no row clears"));
            for (const char* other : {"transition", "checkerboard", "garbage"})
                refuseWith(
                    setup, "floor", other,
                    TRANSLATABLE("Rules", "%2 needs rows to clear, and on a %1 of 0 none does"));
        }
        if (startingHeight(setup) > Well::rows - 2)
            throw BadInput({TRANSLATABLE("Rules", "%1 and %2 together leave no room for a piece"),
                            {"floor", setup.has("height") ? "height" : "checkerboard"}},
                           "floor");
    }
    /// The rows that are in use before the first piece: the floor, and what it lifts.
    static int startingHeight(const Setup& setup) {
        return setup.number("floor") + nes::garbageRowsOf(setup.number("height")) +
               (setup.has("checkerboard") ? Checkerboard::rowsOf(setup.number("checkerboard")) : 0);
    }
    explicit Floor(const Setup& setup) : m_rows(setup.number("floor")) {}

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
