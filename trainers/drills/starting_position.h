#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// The level, score, lines and board to start from, where the set-up gives them.
class StartingPosition : public Trainer {
public:
    static constexpr bool alwaysOn = true;
    static Options options();
    static void validate(const Setup& setup);
    /// Gives a set-up this board, colours included.
    static void setBoard(Setup& setup, const Well& well);

    explicit StartingPosition(const Setup& setup);

    void at(nes::Moment moment, nes::State& state) const;
    bool operator==(const StartingPosition&) const = default;

private:
    std::optional<int> m_level;
    std::optional<int> m_score;
    std::optional<int> m_lines;
    std::optional<Well> m_well;
    bool m_waits;
};

} // namespace rightwell
