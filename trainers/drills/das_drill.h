#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> dasDrill{"das-drill"};
} // namespace keys

/// Counts the pieces in a row that have DAS charged from spawn to lock. The longest run is the
/// score.
class DasDrill : public Trainer {
public:
    static constexpr Parts takes{Part::Score};
    static Options options() {
        return {{.key = keys::dasDrill,
                 .label = TRANSLATABLE("Rules", "DAS Drill"),
                 .range = Range{0, 0},
                 .describe = describeOn,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules", "Keep DAS charged for as many pieces in a row as you can."),
                 .group = Group::Hands,
                 .opensWith = {{keys::dasDrill, 0}, {keys::startLevel, 18}}}};
    }
    explicit DasDrill(const OptionValues& /*setup*/) {}

    void steer(nes::Steering& /*steering*/, nes::State& state) { watch(state); }

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Start)
            keepScore(state);
        if (moment == nes::Moment::Start || moment == nes::Moment::Spawned) {
            m_charged = m_kept = isCharged(state);
        } else if (moment == nes::Moment::Locked) {
            watch(state);
            if (m_kept) {
                m_longest = std::max(m_longest, ++m_streak);
                m_lost = false;
            }
            state.score = m_longest;
        }
    }

    void remark(Remarks& remarks, const nes::State& state) const {
        // The shift comes after `steer`, so this frame's loss is not counted yet.
        DasDrill now = *this;
        now.watch(state);
        remarks.push_back({TRANSLATABLE("Rules", "STREAK"), {"%1", {now.m_streak}}, now.m_lost});
        remarks.push_back({TRANSLATABLE("Rules", "LOST"), {"%1", {now.m_losses}}, now.m_lost});
    }
    bool operator==(const DasDrill&) const = default;

private:
    /// While a direction is held, the counter never falls below `dasRestart`. Only a fresh press
    /// takes it lower.
    static bool isCharged(const nes::State& state) {
        return state.das >=
               std::min(nes::timingOf(state.region).dasRestart, state.tunables.dasDelay);
    }

    void watch(const nes::State& state) {
        const bool charged = isCharged(state);
        if (m_charged && !charged) {
            ++m_losses;
            m_streak = 0;
            m_kept = false;
            m_lost = true;
        }
        m_charged = charged;
    }

    bool m_charged = false;
    bool m_kept = false; ///< The piece in play has had DAS charged since it spawned.
    bool m_lost = false; ///< The charge was lost, and no piece has kept it since.
    int m_streak = 0;
    int m_longest = 0;
    int m_losses = 0;
};

} // namespace rightwell
