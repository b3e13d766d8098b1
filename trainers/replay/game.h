#pragma once

#include "drills/catalogue.h"
#include "view.h"

namespace rightwell {

enum class Scoring : std::uint8_t {
    True,    ///< What the buttons earn, with no cap.
    AsSetUp, ///< Capped unless the set-up says otherwise, as a trace shows it.
};

/// The rules and the trainers of one set-up, ready to be stepped. A plain value: to save, rewind
/// or try something out is to copy it.
class Game {
public:
    explicit Game(const Setup& setup, Scoring scoring = Scoring::True);

    Events step(Buttons held);

    /// How many frames have been played.
    int frame() const { return m_frame; }
    FrameRate frameRate() const { return nes::timingOf(m_state.region).frameRate; }
    bool over() const { return m_state.over(); }
    View view() const;
    const TapReading& taps() const { return m_trainers.get<TapCounter>()->reading(); }
    const nes::State& state() const { return m_state; }
    const Trainers& trainers() const { return m_trainers; }
    bool operator==(const Game&) const = default;

private:
    nes::State m_state;
    Trainers m_trainers;
    int m_frame = 0;
};

} // namespace rightwell
