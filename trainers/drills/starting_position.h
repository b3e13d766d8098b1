#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// Where a drill's starting stack comes from.
enum class StackSource : std::uint8_t { Empty, Own, Clean, Average, Rough, Messes };
inline constexpr std::array<std::string_view, 6> stackSourceNames{"empty",   "own",   "clean",
                                                                  "average", "rough", "messes"};

namespace keys {
inline constexpr OptionKey<int> level{"level"};
inline constexpr OptionKey<int> score{"score"};
inline constexpr OptionKey<int> lines{"lines"};
inline constexpr OptionKey<std::string_view> board{"board"};
inline constexpr OptionKey<std::string_view> colours{"colours"};
inline constexpr OptionKey<StackSource> stack{"stack", stackSourceNames};
inline constexpr OptionKey<bool> noFirstWait{"no-first-wait"};
} // namespace keys

/// The level, score, lines and board to start from, where the set-up gives them.
class StartingPosition : public Trainer {
public:
    static constexpr bool alwaysOn = true;
    static Options options();
    static void validate(const OptionValues& setup);
    /// Gives a set-up this board, colours included.
    static void setBoard(OptionValues& setup, const Well& well);

    explicit StartingPosition(const OptionValues& setup);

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
