#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> transition{"transition"};
inline constexpr OptionKey<int> surviveLines{"survive-lines"};
inline constexpr OptionKey<bool> surviveStop{"survive-stop"};
} // namespace keys

/// Starts ten lines before the first level-up, with a score that the player chooses.
class Transition : public Trainer {
public:
    /// The value with which the game starts from zero and the level rises every ten lines.
    static constexpr int everyTenLines = 16;

    static constexpr Parts needs{Part::Score, Part::Levels};
    static Options options();
    static DrillType drill();
    static void validate(const OptionValues& setup);
    explicit Transition(const OptionValues& setup);

    void at(nes::Moment moment, nes::State& state) const;
    bool operator==(const Transition&) const = default;

private:
    int m_value;
};

/// Sets the line count that an attempt at `Transition` or `KillScreenEntry` must reach to count as
/// survived, and can end the game there.
class Survival : public Trainer {
public:
    static constexpr bool alwaysOn = true;
    static constexpr int usualLines = 20;
    static constexpr int runUp = 10; ///< The lines before the level-up that count too.
    static Options options();
    static void validate(const OptionValues& setup);
    explicit Survival(const OptionValues& setup);

    void at(nes::Moment moment, nes::State& state);
    /// The line count to reach; none outside those drills.
    std::optional<int> goal() const { return m_goal; }
    bool operator==(const Survival&) const = default;

private:
    std::optional<int> m_linesPast;
    std::optional<int> m_goal;
    bool m_stops;
};

} // namespace rightwell
