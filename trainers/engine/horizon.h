#pragma once

#include "engine/hands.h"

#include <limits>

namespace rightwell::coach {

/// What lies ahead of a stack: all that its value depends on, besides itself and the next piece.
/// Worth is in points before the level multiplies them.
struct Horizon {
    /// The end of the game, and a change of speed, are reckoned with from this many lines before.
    static constexpr int endInSight = 20;
    static constexpr int speedInSight = 16;
    /// What a line pays on average before the killscreen.
    static constexpr float usualLine = 250;

    int framesPerRow = 3;
    int hertz = Hands::paceOfDas;
    int linesLeft = 100;
    int linesToFaster = 0; ///< Until a row takes a frame less; 0 if that is not in sight.
    /// What the game is worth past the lines that are in sight.
    float beyond = 100 * usualLine;
    int reaction = 0;
    bool usesDas = false;
    int charge = 0; ///< DAS's, when the next piece appears.

    /// Set where a person is to play on, and not the coach.
    struct Person {
        int rung = 0;        ///< Of skill.
        float linePrice = 0; ///< What this person's lines pay on average.
        /// The points after which the game has done all that was wanted of it.
        float needed = std::numeric_limits<float>::infinity();
    };
    std::optional<Person> person = {};

    bool atKillScreen() const { return framesPerRow == 1; }
    /// Up to a change of speed or the end; 0 if neither is in sight.
    int linesInSight() const;
    /// What one of the game's lines could pay. Before the killscreen, that is a quarter of a
    /// Tetris. At the killscreen it is only what these hands get on average, so that slow ones line
    /// out.
    float linePrice() const;
    /// How many lines these hands last at the killscreen, on average.
    int killScreenLines() const;
    /// What a top-out would waste.
    float restOfGame() const {
        return person ? beyond : beyond + linePrice() * float(linesInSight());
    }
    Horizon after(int cleared) const;
};

} // namespace rightwell::coach
