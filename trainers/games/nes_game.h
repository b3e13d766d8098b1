#pragma once

#include "drills/catalogue.h"
#include "games/ending.h"
#include "games/game_start.h"
#include "games/setup.h"
#include "games/standing.h"
#include "statistics/figures.h"

namespace rightwell {

/// The NES rules with the trainers of one set-up. `Game` says what each member is for.
class NesGame {
public:
    static FrameRate frameRateOf(const Setup& setup);
    static void drawStart(Setup& setup, const FreshStart& fresh);

    explicit NesGame(const Setup& setup, Scoring scoring = Scoring::True);

    Events step(Buttons held);

    /// How many frames have been played.
    int frame() const { return m_frame; }
    FrameRate frameRate() const { return nes::timingOf(m_state.region).frameRate; }
    bool over() const { return m_state.over(); }
    View view() const;
    Well well() const { return m_state.board.well(); }
    Standing standing() const;
    std::optional<int> goal() const { return m_trainers.get<Survival>()->goal(); }
    Remarks remarks() const { return m_trainers.remarks(m_state); }
    void complete(Figures& figures) const;
    nes::Region region() const { return m_state.region; }
    std::optional<int> dasCharge() const { return m_state.das; }
    std::optional<nes::Progress> paceProgress() const;
    std::optional<std::uint16_t> randomBits() const { return m_state.randomiser.bits; }
    bool crashed() const { return m_state.phase == nes::Phase::Frozen; }
    static int rowsComing() { return 0; }
    static void receive(int /*rows*/) {}
    void carryOver(Setup& next) const;
    StartSummary startSummary() const;
    Celebration celebration(const Figures& figures) const;
    const TapReading& taps() const { return m_trainers.get<TapCounter>()->reading(); }
    const nes::State& state() const { return m_state; }
    const Trainers& trainers() const { return m_trainers; }
    bool operator==(const NesGame&) const = default;

private:
    nes::State m_state;
    Trainers m_trainers;
    int m_frame = 0;
};

} // namespace rightwell
