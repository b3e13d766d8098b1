#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<bool> hz{"hz"};
} // namespace keys

/// A run of taps in one direction, counted as TetrisGYM counts them.
class Burst {
public:
    /// A burst ends after this many frames without a tap.
    static constexpr int longestGap = 16;

    /// Counts one frame, and says whether it had a tap.
    bool addFrame(Buttons pressed);
    void newPiece();

    int taps() const { return m_taps; }
    /// Frames from the first tap to the latest frame.
    int span() const { return m_span; }
    /// Taps a second in hundredths, as of a frame with a tap; none for a lone tap.
    std::optional<int> hertz(nes::Region region) const;
    bool operator==(const Burst&) const = default;

private:
    int m_taps = 0;
    int m_span = 0;
    int m_gap = longestGap;
    Buttons m_direction;
};

/// The latest taps, as the Hz display shows them. They stay from one piece to the next.
struct TapReading {
    int taps = 0;
    int hertz = 0; ///< In hundredths.
    /// Frames from the spawn to the piece's first tap; negative for a press that came too early.
    std::optional<int> delay;
    bool operator==(const TapReading&) const = default;
};

/// Measures tapping. Never affects play.
class TapCounter : public Trainer {
public:
    static constexpr bool alwaysOn = true;
    static Options options();
    explicit TapCounter(const OptionValues& /*setup*/) {}

    void steer(nes::Steering& steering, nes::State& state) {
        if (!steering.lockAtOnce)
            count(state);
    }
    void at(nes::Moment moment, nes::State& state);

    const TapReading& reading() const { return m_reading; }
    bool operator==(const TapCounter&) const = default;

private:
    void count(const nes::State& state);
    void noteEarlyPress(const nes::State& state, int delay);

    Burst m_burst;
    TapReading m_reading;
    int m_framesUntapped = 0;
    bool m_pieceTapped = false;
    bool m_pressedEarly = false;
};

} // namespace rightwell
