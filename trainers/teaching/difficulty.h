#pragma once

#include "games/drill_types.h"

namespace rightwell {

/// How hard an adaptive drill is set for the player. It goes up half a rung with each success and
/// down a whole one with each failure, so it comes to rest where two attempts in three succeed.
class Difficulty {
public:
    static constexpr int rungs = DrillType::rungs;
    static constexpr int mostHalfRungs = 2 * rungs - 1;
    static constexpr int halfRungsAtFirst = 6;

    explicit Difficulty(int halfRungs = halfRungsAtFirst)
        : m_halfRungs(std::clamp(halfRungs, 0, mostHalfRungs)) {}

    /// Whether the drill has rungs.
    static bool suits(const Setup& setup);
    /// The drill with the options of this rung.
    Setup applyTo(Setup setup) const;
    Difficulty after(bool succeeded) const {
        return Difficulty(m_halfRungs + (succeeded ? 1 : -2));
    }

    int halfRungs() const { return m_halfRungs; }
    int rung() const { return m_halfRungs / 2; } ///< From 0.

private:
    int m_halfRungs;
};

} // namespace rightwell
