#pragma once

#include "games/match.h"

namespace rightwell {

/// The opponent of DX's VS. COM. It sits in seat 1 and has only the buttons that a player has.
class Computer {
public:
    /// The `versus` value of the computer that plays like a profile of this Power.
    static std::string_view like(int power);

    /// `difficulty` is `easy`, `normal` or `hard`.
    Computer(std::string_view difficulty, std::uint32_t seed);

    /// The buttons to hold on the match's next frame.
    Buttons buttons(const Match& match, int seat = 1);

private:
    std::optional<Button> wanted(const dx::State& state);
    dx::Position choose(const dx::State& state);

    int m_framesPerPress;
    unsigned m_slipPercent;
    std::minstd_rand m_random;
    std::optional<dx::Position> m_target;
    int m_presses = 0;
    int m_rest = 0;
    bool m_pushing = false;
};

} // namespace rightwell
