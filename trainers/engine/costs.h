#pragma once

#include "engine/network.h"
#include "engine/reach.h"

#include <span>

/// What placements cost, in points before the level multiplies them. A game has only so many lines,
/// so a Tetris costs nothing, a burn costs what its lines would have paid as part of one, and a
/// top-out costs the rest of the game.
namespace rightwell::coach {

/// The chance of each piece after `last`, by the cartridge's way of picking.
const std::array<float, Forecast::lanes>& oddsAfter(Piece last);

struct Cost {
    float burns = 0;
    float risk = 0;

    /// `restOfGame` is what the rest of the game is worth.
    float total(float restOfGame) const { return burns + restOfGame * risk; }
};

/// Besides the rest of the game, it costs about what a game that went on would.
inline constexpr Cost toppingOut{1500, 1};

/// One placement, and how things stand after it.
struct Candidate {
    Placement placement;
    Stack stack;
    Horizon horizon;
    int cleared = 0;
    float burn = 0; ///< What the placement costs by itself.
    /// How much of a later cost counts now.
    Cost share;
    Forecast forecast; ///< The placement's own burn included.
    /// What the hands can expect to lose by missing it. The forecast includes this too.
    float missCost = 0;

    Cost before(Piece next) const {
        return {forecast.burns[indexOf(next)], forecast.risk[indexOf(next)]};
    }
    /// The placement's cost, given a better estimate than the network's of what follows it.
    Cost followedBy(Cost later) const {
        return {burn + missCost + share.burns * later.burns, share.risk * later.risk};
    }
};

Candidate candidateOf(const Network& network, const Stack& stack, const Horizon& horizon,
                      const Placement& placement);
/// The cheapest of `candidates` for each piece that can follow `piece`, weighed by its chance.
Cost expectedBest(std::span<const Candidate> candidates, Piece piece, float restOfGame);

Cost costOfEmptyBoard(const Network& network, const Horizon& horizon);
/// What is taken off the cost of every piece. Costs look far ahead, and this keeps the burns and
/// the risk that even a clean stack has from piling up in them and drowning what differs.
Cost allowanceAt(const Network& network, const Horizon& horizon);
Cost less(Cost cost, Cost allowance);

} // namespace rightwell::coach
