#pragma once

#include "drills/crash_estimate.h"
#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

/// What a clear that would crash the cartridge does here.
enum class CrashEffect : std::uint8_t { Off, Show, TopOut, Freeze, Cartridge };
inline constexpr std::array<std::string_view, 5> crashEffectNames{"off", "show", "topout", "crash",
                                                                  "cartridge"};

namespace keys {
inline constexpr OptionKey<CrashEffect> crash{"crash", crashEffectNames};
inline constexpr OptionKey<bool> crashStrict{"crash-strict"};
} // namespace keys

/// The cartridge's crashes at very high levels, as TetrisGYM estimates them or as they are.
class Crash : public Trainer {
public:
    static Options options() {
        return {
            {.key = keys::crash,
             .label = TRANSLATABLE("Rules", "Crashes"),
             .fallback = "off",
             .choices = {{"off", TRANSLATABLE("Rules", "off")},
                         {"show", TRANSLATABLE("Rules", "show, and play on")},
                         {"topout", TRANSLATABLE("Rules", "top out")},
                         {"crash", TRANSLATABLE("Rules", "freeze")},
                         {"cartridge",
                          TRANSLATABLE("Rules", "as the cartridge: lag, stall and crash")}},
             .teaches = TRANSLATABLE("Rules",
                                     "Learn which clears would crash a cartridge from "
                                     "level 155 on, by its own timing or by TetrisGYM's estimate."),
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
        if (setup.get(keys::crash) != CrashEffect::Cartridge)
            return;
        requireOverruns(setup, keys::crash);
        if (setup.has(keys::crashStrict))
            throw BadInput(
                {TRANSLATABLE(
                    "Rules",
                    "crash-strict is for TetrisGYM's estimate, not for the cartridge's rule")},
                keys::crashStrict);
    }
    static void requireOverruns(const OptionValues& setup, AnyKey key) {
        if (setup.get(keys::mode) == GameType::B || setup.get(keys::region) == nes::Region::Pal)
            throw BadInput(
                {TRANSLATABLE("Rules",
                              "the cartridge's lag and crashes are known only for NTSC A-Type")},
                key);
    }
    explicit Crash(const OptionValues& setup)
        : m_topsOut(setup.get(keys::crash) == CrashEffect::TopOut),
          m_freezes(setup.get(keys::crash) == CrashEffect::Freeze),
          m_isExact(setup.get(keys::crash) == CrashEffect::Cartridge),
          m_strict(setup.has(keys::crashStrict)) {}

    void at(nes::Moment moment, nes::State& state) {
        if (m_isExact) {
            state.tunables.overruns = true;
        } else if (moment == nes::Moment::Locked) {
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

    void remark(Remarks& remarks, const nes::State& state) const {
        if (m_isExact)
            remarkOnStall(remarks, state);
        else
            remarks.push_back(
                {TRANSLATABLE("Rules", "CRASHES"), {"%1", {m_crashes}}, m_justCrashed});
    }
    static void remarkOnStall(Remarks& remarks, const nes::State& state) {
        if (state.overruns.losing == nes::Overrun::PieceStall ||
            state.overruns.losing == nes::Overrun::PreviewStall)
            remarks.push_back(
                {TRANSLATABLE("Rules", "STALLED"), {TRANSLATABLE("Rules", "press A")}, true});
    }
    bool operator==(const Crash&) const = default;

private:
    bool m_topsOut;
    bool m_freezes;
    bool m_isExact;
    bool m_strict;
    bool m_justCrashed = false;
    int m_crashes = 0;
    std::array<int, 5> m_clearsOfSize{};
};

} // namespace rightwell
