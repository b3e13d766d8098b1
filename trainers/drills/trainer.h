#pragma once

#include "drills/drill_type.h"
#include "nes/rules.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "view.h"

namespace rightwell {

/// Where the next piece is picked from.
struct PieceSource {
    nes::Randomiser* randomiser;
    int stepsBeforePick = 0;

    Piece pick(std::optional<Piece> last) const {
        for (int i = 0; i < stepsBeforePick; ++i)
            randomiser->step();
        return randomiser->pick(last);
    }
};

/// A trainer's own figure for the screen, such as a streak. Both texts are short.
struct Remark {
    const char* label = "";
    Message value;
    bool bad = false; ///< Something has just gone wrong.
};

using Remarks = std::vector<Remark>;

/// The parts of a game over which two trainers can conflict.
enum class Part : std::uint8_t { Board, Pieces, Score, Levels };
using Parts = Flags<Part, std::uint8_t>;

/// For `Option::describe` of a trainer that has no values.
inline Message describeOn(std::int64_t /*value*/) {
    return {TRANSLATABLE("Rules", "on")};
}

/// The base of all trainers; by itself it changes nothing. A trainer derives from it, redeclares
/// the members that it needs (none is virtual), and adds `static Options options()`, a constructor
/// from OptionValues and a defaulted `==`. A trainer is active when the first of its options is
/// set. One that sets a start and an aim of its own also has `static DrillType drill()`.
struct Trainer {
    static constexpr bool alwaysOn = false;
    /// The parts that the trainer controls. No other trainer of the game may take or need them.
    static constexpr Parts takes{};
    /// The parts that the trainer needs to work as usual.
    static constexpr Parts needs{};
    /// Throws BadInput if the trainer's options, set or not, do not go with the rest.
    static void validate(const OptionValues& /*setup*/) {}

    void beforeFrame(int /*frame*/, nes::State& /*state*/) {}
    void chooseSource(PieceSource& /*source*/, nes::State& /*state*/) {}
    /// May change the piece that was just picked.
    void deal(Piece& /*piece*/, const PieceSource& /*source*/) {}
    void steer(nes::Steering& /*steering*/, nes::State& /*state*/) {}
    void at(nes::Moment /*moment*/, nes::State& /*state*/) {}

    // These four only report on the game. Playing a frame never calls them.
    void show(View& /*view*/, const nes::State& /*state*/) const {}
    void remark(Remarks& /*remarks*/, const nes::State& /*state*/) const {}
    /// May change what the game is worth in the history, if it ends now.
    void appraise(std::int64_t& /*score*/, const nes::State& /*state*/) const {}
    /// May say whether the attempt has met its drill's aim.
    void judge(std::optional<bool>& /*succeeded*/, const nes::State& /*state*/) const {}
    bool operator==(const Trainer&) const = default;

protected:
    /// Refuses a set-up that has `key` without `needed`.
    static void requireWith(const OptionValues& setup, AnyKey key, AnyKey needed) {
        if (setup.has(key) && !setup.has(needed))
            throw BadInput({TRANSLATABLE("Rules", "%1 makes sense only with %2"),
                            {std::string(key.text), std::string(needed.text)}},
                           key);
    }
    /// Refuses a set-up that has both keys. `reason` names them as %1 and %2.
    static void refuseWith(const OptionValues& setup, AnyKey key, AnyKey other,
                           const char* reason) {
        if (setup.has(key) && setup.has(other))
            throw BadInput({reason, {std::string(key.text), std::string(other.text)}}, key);
    }
    static void mark(View& view, Cell cell) {
        if (cell.y >= 0)
            view.marked.set(cell.y * Well::columns + cell.x);
    }
    /// A number below `count`, from the console's register.
    static int drawBelow(int count, nes::State& state) {
        for (int i = 0; i < 8; ++i)
            state.randomiser.step();
        return state.randomiser.high() % count;
    }
    /// Stops the rules from adding points, for a trainer that takes the score.
    static void keepScore(nes::State& state) {
        state.tunables.awardsPoints = false;
        state.tunables.selectCheats = false;
    }
    static void refuseInBType(const OptionValues& setup, AnyKey key, const char* reason) {
        if (setup.has(key) && setup.get(keys::mode) == GameType::B)
            throw BadInput({reason}, key);
    }
};

} // namespace rightwell
