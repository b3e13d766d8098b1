#pragma once

#include "games/match.h"
#include "games/match_terms.h"

namespace rightwell {

/// The opponent in DX's VS. COM. It plays by pressing buttons as a person does, by default as the
/// second player.
class Computer {
public:
    /// The difficulty that matches a DX profile of this Power.
    static Opponent like(int power);

    /// `difficulty` is `Easy`, `Normal` or `Hard`.
    Computer(Opponent difficulty, std::uint32_t seed);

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
