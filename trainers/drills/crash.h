#pragma once

#include "drills/crash_estimate.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

/// What a clear that would crash the cartridge does here.
enum class CrashEffect : std::uint8_t { Off, Show, TopOut, Freeze };
inline constexpr std::array<std::string_view, 4> crashEffectNames{"off", "show", "topout", "crash"};

namespace keys {
inline constexpr OptionKey<CrashEffect> crash{"crash", crashEffectNames};
inline constexpr OptionKey<bool> crashStrict{"crash-strict"};
} // namespace keys

/// The cartridge's crashes at very high levels, as TetrisGYM estimates them.
class Crash : public Trainer {
public:
    static Options options() {
        return {
            {.key = keys::crash,
             .label = TRANSLATABLE("Rules", "Crash estimate"),
             .fallback = "off",
             .choices = {{"off", TRANSLATABLE("Rules", "off")},
                         {"show", TRANSLATABLE("Rules", "show, and play on")},
                         {"topout", TRANSLATABLE("Rules", "top out")},
                         {"crash", TRANSLATABLE("Rules", "freeze")}},
             .teaches = TRANSLATABLE("Rules", "Learn which clears would crash a cartridge from "
                                              "level 155 on, by TetrisGYM's estimate."),
             .group = Group::Speed,
             .opensWith = {{keys::crash, CrashEffect::Show}, {keys::startLevel, 154}},
             .followedBy = keys::crashStrict},
            yesOrNo(
                keys::crashStrict, TRANSLATABLE("Rules", "Every possible crash"), Role::Change,
                TRANSLATABLE(
                    "Rules",
                    "Count every frame that could crash a console, not only the likely ones."))};
    }
    static void validate(const OptionValues& setup) {
        requireWith(setup, keys::crashStrict, keys::crash);
    }
    explicit Crash(const OptionValues& setup)
        : m_topsOut(setup.get(keys::crash) == CrashEffect::TopOut),
          m_freezes(setup.get(keys::crash) == CrashEffect::Freeze),
          m_strict(setup.has(keys::crashStrict)) {}

    void at(nes::Moment moment, nes::State& state) {
        if (moment == nes::Moment::Locked) {
            m_justCrashed = false;
        } else if (moment == nes::Moment::LinesCounted) {
            const bool tenth = ++m_clearsOfSize[state.clear.count] % 10 == 0;
            // The register is read and not stepped, so that showing crashes changes no game.
            const int jitter = m_strict ? 0 : state.randomiser.bits % 9;
            m_justCrashed = isCrash(scoringCycles(state, tenth) + jitter, m_strict);
            m_crashes += m_justCrashed ? 1 : 0;
            if (m_justCrashed && m_freezes)
                nes::freeze(state);
        } else if (moment == nes::Moment::Goal && m_justCrashed && m_topsOut && !state.over()) {
            nes::topOut(state);
        }
    }

    void remark(Remarks& remarks, const nes::State& /*state*/) const {
        remarks.push_back({TRANSLATABLE("Rules", "CRASHES"), {"%1", {m_crashes}}, m_justCrashed});
    }
    bool operator==(const Crash&) const = default;

private:
    bool m_topsOut;
    bool m_freezes;
    bool m_strict;
    bool m_justCrashed = false;
    int m_crashes = 0;
    std::array<int, 5> m_clearsOfSize{};
};

} // namespace rightwell
