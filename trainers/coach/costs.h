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

    /// `life` is what the rest of the game is worth.
    float total(float life) const { return burns + life * risk; }
};

inline constexpr Cost toppingOut{1500, 1};

/// One placement, and how things stand after it.
struct Sequel {
    Placement placement;
    Stack stack;
    Outlook outlook;
    int cleared = 0;
    Forecast forecast; ///< The placement's own burn included.

    Cost before(Piece next) const {
        return {forecast.burns[indexOf(next)], forecast.risk[indexOf(next)]};
    }
};

Sequel sequelOf(const Network& network, const Stack& stack, const Outlook& outlook,
                const Placement& placement);
/// What a clear of this many rows costs by itself.
float burnOf(int cleared);
/// The cheapest of `sequels` for each piece that can follow `piece`, weighed by its chance.
Cost expectedBest(std::span<const Sequel> sequels, Piece piece, float life);

} // namespace rightwell::coach
