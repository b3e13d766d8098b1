#pragma once

#include "coach/training/pupil.h"

namespace rightwell::coach {

/// Teaches a network from its own play, by temporal differences. It holds no pointer, so its bytes
/// are a checkpoint from which the same build can go on.
class School {
public:
    static constexpr int classes = 2;
    static constexpr int pupilsInAClass = 512;

    explicit School(std::uint32_t seed);

    /// Each pupil plays a piece, and the network takes one step. Gives the mean relative error.
    double teach(float rate);
    void startFrom(const Network& network) { m_network = network; }
    const Network& network() const { return m_network; }
    std::int64_t steps() const { return m_steps; }

private:
    struct Class {
        std::array<Pupil, pupilsInAClass> pupils;
        Network gradient;
        double error = 0;
    };

    void hold(Class& group) const;
    void adjust(float rate);

    Network m_network;
    std::array<Class, classes> m_classes;
    // Adam's running means.
    Network m_momentum;
    Network m_spread;
    std::int64_t m_steps = 0;
};

} // namespace rightwell::coach
