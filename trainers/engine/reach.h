#pragma once

#include "buttons.h"
#include "engine/hands.h"
#include "engine/stack.h"

#include <vector>

namespace rightwell::coach {

/// A falling piece, just before a frame.
struct FallingPiece {
    nes::Position position;
    nes::Region region = nes::Region::Ntsc;
    int framesPerRow = 3;
    int rowsPerFall = 1;
    int firstFall = 2; ///< The frame, from 0, on which it first falls.
    int rest = 0;      ///< Frames until the hands can tap again.
    int das = 0;
    /// The direction that is held already. With both, the player can have held either, or none.
    Buttons held = {};
    /// Rows -2 and -1, like those of a `Stack`. What has locked there stays in the way.
    std::array<std::uint16_t, 2> unseen = {};

    /// Whether DAS would move it as soon as it ever repeats.
    bool isCharged() const { return das >= nes::timingOf(region).dasRestart; }

    static FallingPiece spawned(Piece piece, nes::Region region, int framesPerRow) {
        return {{piece}, region, framesPerRow, 1, framesPerRow - 1};
    }
};

struct Placement {
    nes::Position position;
    int das = 0; ///< The most charge that DAS can have left.
};

/// A way to a placement.
struct Route {
    std::vector<Buttons> inputs; ///< For each frame up to the lock.
    /// The piece just before the frame that was asked for; none if it has locked by then.
    std::optional<FallingPiece> then;
};

/// Every place where some hands can lock a piece, tucks and spins included. It follows all of the
/// piece's possible positions at once, frame by frame, as the bits of one word.
class Reach {
public:
    /// Sixteen bits for each of four orientations, a bit for each column.
    using Places = std::uint64_t;
    /// The places for each grip: see `Move`.
    using States = std::array<Places, 51>;

    /// The result lasts until the next call.
    const std::vector<Placement>& search(const Stack& stack, const FallingPiece& falling,
                                         Hands hands);
    /// For a placement of the last search, with its inputs as early as they can be.
    Route routeTo(const Placement& placement, int lookAtFrame = 0) const;
    /// For a placement of the last search, the states just before `frame` from which it can be
    /// reached, without losing its charge. There are none if the piece has locked by then.
    States sourcesOf(const Placement& placement, int frame) const;
    int grips() const { return m_grips; }

private:
    /// One thing that the hands can do on a frame. A grip is what they must remember between
    /// frames: how long they still have to rest, or the direction held and DAS's charge.
    struct Move {
        std::uint8_t grip = 0;
        std::uint8_t next = 0;
        std::uint8_t nextIfBlocked = 0;
        std::int8_t shift = 0;
        bool turns = false;
        Buttons held = {};
    };

    void prepare(const Stack& stack);
    void listMoves();
    void indexMoves();
    Move moveOn(int frame, Move move) const;
    /// Plays one frame's shifts and turns, from the places of each grip to those after it.
    void steer(int frame, Places fits, const Places* before, Places* after) const;
    /// The other way. `reached` is where the piece can be before the frame, and `after` is spoiled.
    void steerBack(int frame, Places fits, const Places* reached, States& after,
                   States& before) const;
    bool stepBack(int frame, int y, Places& place, int& grip, Buttons& held) const;
    FallingPiece fallingPieceAt(int frame, int y, Places place, int grip) const;
    int fallsOn(int frame) const;
    void lock(int y, const Places* places);
    int dasOf(int grip) const;

    FallingPiece m_falling;
    Hands m_hands;
    int m_grips = 0;
    std::vector<Move> m_moves;
    std::vector<std::vector<Move>> m_movesInto; ///< Those that may lead to each grip.
    /// A tap on each of the first frames: to the left, and any other.
    std::array<std::vector<std::uint8_t>, 2> m_restAfter;
    std::array<Places, Well::rows + 1> m_fits{};
    std::vector<Places> m_history; ///< For each frame and grip, before the frame is played.
    std::vector<Placement> m_placements;
};

} // namespace rightwell::coach
