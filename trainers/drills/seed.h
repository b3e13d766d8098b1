#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<std::string_view> seed{"seed"};
inline constexpr OptionKey<bool> seedDrawn{"seed-drawn"};
} // namespace keys

/// TetrisGYM's seeds: six hex digits that give everyone the same pieces, whatever they do.
class Seed : public Trainer {
public:
    /// A seed made from random bits that means the same in every version of TetrisGYM.
    static std::string draw(std::uint32_t randomBits);

    static Options options();
    static void validate(const OptionValues& setup);
    explicit Seed(const OptionValues& setup);

    void chooseSource(PieceSource& source, nes::State& /*state*/) {
        source = {&m_randomiser, m_steps};
    }
    bool operator==(const Seed&) const = default;

private:
    nes::Randomiser m_randomiser;
    int m_steps;
};

} // namespace rightwell
