#pragma once

#include <cstdint>
#include <random>

namespace rightwell::coach {

/// Not <random>'s distributions: they differ from one library to the next.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_random(seed) {}

    /// From 0 up to 1.
    double share() { return double(m_random()) / 0x1p32; }
    bool chance(double of) { return share() < of; }
    int below(std::size_t count) { return int(m_random() % count); }

private:
    std::mt19937 m_random;
};

} // namespace rightwell::coach
