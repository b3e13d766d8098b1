#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> chase{"chase"};
inline constexpr OptionKey<int> chaseFrom{"chase-from"};
} // namespace keys

/// A chase-down: the rival has topped out, and the player is late in a game from level 18 and some
/// points behind. Passing the rival's score ends it.
class Chase : public Trainer {
public:
    static constexpr Parts needs{Part::Board, Part::Score, Part::Levels};
    static Options options();
    static DrillType drill();
    static void validate(const OptionValues& setup);
    explicit Chase(const OptionValues& setup);

    std::int64_t rivalScore() const { return m_startScore + m_gap; }

    void at(nes::Moment moment, nes::State& state) const;
    void remark(Remarks& remarks, const nes::State& state) const;
    void judge(std::optional<bool>& succeeded, const nes::State& state) const {
        succeeded = state.score > rivalScore();
    }
    bool operator==(const Chase&) const = default;

private:
    int m_gap;
    int m_lines;
    std::int64_t m_startScore;
};

} // namespace rightwell
