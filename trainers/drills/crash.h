#pragma once

#include "drills/crash_estimate.h"
#include "drills/trainer.h"

namespace rightwell {

/// The cartridge's crashes at very high levels, as TetrisGYM estimates them.
class Crash : public Trainer {
public:
    static Options options() {
        return {
            {.key = "crash",
             .label = TRANSLATABLE("Rules", "Crash estimate"),
             .fallback = "off",
             .choices = {{"off", TRANSLATABLE("Rules", "off")},
                         {"show", TRANSLATABLE("Rules", "show, and play on")},
                         {"topout", TRANSLATABLE("Rules", "top out")},
                         {"crash", TRANSLATABLE("Rules", "freeze")}},
             .teaches = TRANSLATABLE("Rules", "Learn which clears would crash a cartridge from "
                                              "level 155 on, by TetrisGYM's estimate."),
             .group = Group::Speed,
             .opensWith = {{"crash", "show"}, {"start-level", "154"}}},
            yesOrNo("crash-strict", TRANSLATABLE("Rules", "Every possible crash"), Role::Change)};
    }
    static void validate(const Setup& setup) { requireWith(setup, "crash-strict", "crash"); }
    explicit Crash(const Setup& setup)
        : m_topsOut(setup.value("crash") == "topout"), m_freezes(setup.value("crash") == "crash"),
          m_strict(setup.has("crash-strict")) {}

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
