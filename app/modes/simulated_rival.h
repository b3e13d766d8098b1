#pragma once

#include "modes/input_source.h"
#include "player/simulated_player.h"

#include <QFuture>

namespace rightwell {

/// The simulated player in the second seat of an NES match. Nothing that the player does reaches
/// its board, so it plays each round in the background first, and says "ready" when it has.
class SimulatedRival : public InputSource {
public:
    SimulatedRival(const coach::Person& player, std::uint32_t seed)
        : m_player(player), m_seed(seed) {}

    Frames step(const Match& match, Buttons held) override;
    /// Whether the player has only to watch, and can hold Down to make that quicker.
    static bool canBeHurried(const Match& match);

private:
    Buttons awaitRound(const Match& match);

    coach::Person m_player;
    std::uint32_t m_seed;
    int m_round = -1;
    QFuture<Replay> m_playing;
    std::vector<Buttons> m_inputs;
};

} // namespace rightwell
