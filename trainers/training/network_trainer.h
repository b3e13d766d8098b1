#pragma once

#include "training/sample.h"

#include <functional>

namespace rightwell::coach {

/// Moves a network toward samples that were made with its own help: temporal-difference learning.
class NetworkTrainer {
public:
    static constexpr int threads = 2;
    static constexpr int samplesAStep = 1024;
    /// Plays one piece of the game with this number, which is below `samplesAStep`. It is called on
    /// several threads, but for each game always on the same one.
    using Play = std::function<Sample(const Network& network, int game)>;

    /// From small random weights.
    explicit NetworkTrainer(std::uint32_t seed);
    explicit NetworkTrainer(const Network& start) : m_network(start) {}

    /// One piece of each game, and one step of Adam. Gives the mean relative error.
    double step(const Play& play, float rate);
    const Network& network() const { return m_network; }

private:
    void applyAdam(float rate);

    Network m_network;
    std::array<Network, threads> m_gradients;
    // Adam's running means.
    Network m_momentum;
    Network m_secondMoment;
    std::int64_t m_steps = 0;
};

} // namespace rightwell::coach
