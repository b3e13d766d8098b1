#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> paceTarget{"pace-target"};
inline constexpr OptionKey<bool> paceBest{"pace-best"};
} // namespace keys

/// TetrisGYM's pace: how far the score is ahead of one that reaches a target by 230 lines.
class Pace : public Trainer {
public:
    static constexpr int finishLine = 230;

    /// The score that is exactly on pace; none from the finish line on.
    static std::optional<std::int64_t> threshold(int target, int lines);

    static constexpr Parts needs{Part::Score};
    static Options options();
    static void validate(const OptionValues& setup);
    explicit Pace(const OptionValues& setup);

    void at(nes::Moment moment, nes::State& state);
    std::optional<std::int64_t> lead() const { return m_lead; }
    bool operator==(const Pace&) const = default;

private:
    int m_target;
    std::optional<std::int64_t> m_lead = 0;
};

} // namespace rightwell
