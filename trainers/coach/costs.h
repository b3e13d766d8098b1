#pragma once

#include "coach/network.h"
#include "coach/reach.h"

#include <span>

/// What placements cost, in points before the level multiplies them. A game has only so many lines,
/// so a Tetris costs nothing, a burn costs what its lines would have paid as part of one, and a
/// top-out costs the rest of the game.
namespace rightwell::coach {

/// The share of a cost that still counts one piece later.
inline constexpr float patience = 0.98F;

/// The chance of each piece after `last`, by the cartridge's way of picking.
const std::array<float, Forecast::lanes>& oddsAfter(Piece last);

struct Cost {
    float burns = 0;
    float risk = 0;

    /// `restOfGame` is what the rest of the game is worth.
    float total(float restOfGame) const { return burns + restOfGame * risk; }
};

inline constexpr Cost toppingOut{1500, 1};

/// One placement, and how things stand after it.
struct Candidate {
    Placement placement;
    Stack stack;
    Horizon horizon;
    int cleared = 0;
    Forecast forecast; ///< The placement's own burn included.
    /// What the hands can expect to lose by missing it. The forecast includes this too.
    float missCost = 0;

    Cost before(Piece next) const {
        return {forecast.burns[indexOf(next)], forecast.risk[indexOf(next)]};
    }
};

Candidate candidateOf(const Network& network, const Stack& stack, const Horizon& horizon,
                      const Placement& placement);
/// What a clear of this many rows costs by itself.
float burnOf(int cleared);
/// The cheapest of `candidates` for each piece that can follow `piece`, weighed by its chance.
Cost expectedBest(std::span<const Candidate> candidates, Piece piece, float restOfGame);

} // namespace rightwell::coach
