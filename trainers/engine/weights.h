#pragma once

#include "engine/ladder.h"
#include "engine/network.h"

namespace rightwell::coach {

/// All that training makes: the content of `resources/coach.weights`.
struct Weights {
    /// Null if the bytes are not those of `bytes()`.
    static std::unique_ptr<Weights> from(std::string_view bytes);
    /// Sixteen bits a number, low byte first.
    std::string bytes() const;

    Network coach;  ///< What a stack costs when the coach plays on from it.
    Network person; ///< The same for the simulated person, of any skill.
    Ladder ladder;
};

} // namespace rightwell::coach
