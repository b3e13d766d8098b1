#pragma once

#include "drills/catalogue.h"
#include "games/standing.h"
#include "statistics/figures.h"

namespace rightwell {

/// The NES rules with the trainers of one set-up.
class NesGame {
public:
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
