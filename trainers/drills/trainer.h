#pragma once

#include "nes/rules.h"
#include "setup/setup.h"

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

/// A trainer that changes nothing. A real one derives from this, hides the members it needs, and
/// adds `static Options options()`, a constructor from a Setup and a defaulted `==`.
/// It is part of a game when the first of its options is set.
struct Trainer {
    static constexpr bool alwaysOn = false;
    /// Throws BadInput if the trainer's options, set or not, do not go with the rest.
    static void validate(const Setup& /*setup*/) {}

    void beforeFrame(int /*frame*/, nes::State& /*state*/) {}
    void chooseSource(PieceSource& /*source*/, nes::State& /*state*/) {}
    /// May change the piece that was just picked.
    void deal(Piece& /*piece*/, const PieceSource& /*source*/) {}
    void steer(nes::Steering& /*steering*/, nes::State& /*state*/) {}
    void at(nes::Moment /*moment*/, nes::State& /*state*/) {}
    bool operator==(const Trainer&) const = default;

protected:
    /// Refuses a set-up that has `key` without `needed`.
    static void requireWith(const Setup& setup, const char* key, const char* needed) {
        if (setup.has(key) && !setup.has(needed))
            throw BadInput({TRANSLATABLE("Rules", "%1 makes sense only with %2"), {key, needed}},
                           key);
    }
    static void refuseInBType(const Setup& setup, const char* key, const char* reason) {
        if (setup.has(key) && setup.value("mode") == "b")
            throw BadInput({reason}, key);
    }
};

} // namespace rightwell
