#pragma once

#include "nes/state.h"

#include <vector>

namespace rightwell::coach {

/// The buttons with which a player steered one piece, and what they would have done otherwise.
struct Handling {
    /// A press that came this soon after the lock was still meant for the piece.
    static constexpr int framesAfterLock = 9;

    nes::State atSpawn;
    /// Of each frame up to the lock and `framesAfterLock` more, without pauses.
    std::vector<Buttons> inputs;

    /// The frames on which a button went down.
    std::vector<int> pressesOf(Buttons button) const;
    /// Directions in which the stack stopped the piece, or that were still held as it locked.
    Buttons wanted() const;
    /// The frame of the first move that came after the piece had seemed settled, tucks aside.
    std::optional<int> correctedAt() const;

    /// The column and the turn that the taps and turns would have given, had the stack stopped none
    /// of them. A direction that is held against the stack may only be charging DAS, and is no tap.
    nes::Position placeIfUnhindered() const;
    /// Where the same buttons lead with DAS charged.
    std::vector<nes::Position> placesIfCharged() const;
    /// Where they lead when all of them come sooner.
    std::vector<nes::Position> placesIfSooner() const;
    /// Where they lead when the last press alone comes a little sooner or later.
    std::vector<nes::Position> placesIfRetimed() const;
};

} // namespace rightwell::coach
