#pragma once

#include "engine/training/training_player.h"

namespace rightwell::coach {

/// Trains a network from its own play, by temporal differences. It holds no pointer, so its bytes
/// are a checkpoint from which the same build can go on.
class NetworkTrainer {
public:
    static constexpr int workers = 2;
    static constexpr int playersPerWorker = 512;

    explicit NetworkTrainer(std::uint32_t seed);

    /// Each player plays a piece, and the network takes one step. Gives the mean relative error.
    double trainStep(float rate);
    void startFrom(const Network& network) { m_network = network; }
    const Network& network() const { return m_network; }
    std::int64_t steps() const { return m_steps; }

private:
    struct Worker {
        std::array<TrainingPlayer, playersPerWorker> players;
        Network gradient;
        double error = 0;
    };

    void computeGradient(Worker& worker) const;
    void applyAdam(float rate);

    Network m_network;
    std::array<Worker, workers> m_workers;
    // Adam's running means.
    Network m_momentum;
    Network m_secondMoment;
    std::int64_t m_steps = 0;
};

} // namespace rightwell::coach
