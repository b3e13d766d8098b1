#pragma once

#include "capture/sight.h"
#include "engine/stack.h"

#include <vector>

namespace rightwell::capture {

/// A piece that explains some lit cells, and how much of the evidence that takes up: at most 4.
struct SeenPiece {
    nes::Position position;
    float gain = 0;
};

/// The piece that best explains the lit cells which are not in `stack`. Another kind than
/// `expected` has to explain them plainly better. None if no piece does any good.
std::optional<SeenPiece> bestPieceIn(const Evidence& cells, const coach::Stack& stack,
                                     std::optional<Piece> expected, int lowestRow = Well::rows - 1);

/// About how many cells disagree with `stack`.
float mismatchOf(const Evidence& cells, const coach::Stack& stack);

/// Follows one piece over a stack that is known, until it has locked and the next has appeared.
/// Each place where it could lock gathers evidence, frame by frame, against its still being in
/// play.
class LockFinder {
public:
    /// One frame, as this piece's.
    struct Seen {
        float mismatch = Well::size; ///< In cells, of whatever explains the frame best.
        bool isExplained = false;    ///< Not so in a wipe, in a redraw or under the curtain.
        std::optional<nes::Position> falling = {};
        bool isInTheAir = false; ///< So it has not locked, and the counters are from before it.
        bool suspectsLock = false;
    };
    struct Lock {
        nes::Position place;
        int cleared = 0;
        double spawnedAt = 0; ///< When the next piece was first seen.
        std::optional<Piece> spawned;
    };

    LockFinder(const coach::Stack& stack, std::optional<Piece> piece);

    Seen look(const Sight& sight);
    /// Once there is no doubt left. Of places that look alike, it is where the piece was `resting`.
    std::optional<Lock> lock(const std::optional<nes::Position>& resting) const;
    /// What the next box has shown most.
    std::optional<Piece> next() const;

private:
    struct Place {
        nes::Position position;
        coach::Stack after;
        int cleared = 0;
        float evidence = 0;
        double since = 0;
        std::optional<Piece> spawned = {};
    };

    coach::Stack m_stack;
    std::optional<Piece> m_piece;
    std::vector<Place> m_places;
    PieceCounts m_previews{};
    std::optional<double> m_lastTime;
};

} // namespace rightwell::capture
