#pragma once

#include "drills/takeover.h"
#include "drills/tap_counter.h"
#include "dx/rules.h"
#include "games/ending.h"
#include "games/game_start.h"
#include "games/handheld_options.h"
#include "games/setup.h"
#include "games/standing.h"
#include "gb/rules.h"
#include "statistics/figures.h"

namespace rightwell {

/// The lines that win a round between two players, and the level on which it is played.
inline constexpr int roundLines = 30;
inline constexpr int roundLevel = 1;

/// The base of `GameBoyGame` and `DxGame`. `Game` says what each member is for.
template <class State>
class HandheldGame {
public:
    static FrameRate frameRateOf(const Setup& /*setup*/) { return handheld::frameRate; }
    static void drawStart(Setup& setup, const FreshStart& fresh) {
        setup.set(keys::handheldSeed, fresh.draw());
    }

    int frame() const { return m_frame; }
    FrameRate frameRate() const { return handheld::frameRate; }
    bool over() const { return m_state.over(); }
    View view() const { return viewOf(m_state); }
    Well well() const { return m_state.grid.well(); }
    Standing standing() const {
        return {.level = m_state.level,
                .lines = m_state.lines,
                .score = m_state.score,
                .piece = m_state.position.piece,
                .next = m_state.next,
                .payLevel = m_state.paidLevel,
                .steering = m_state.inPlay && !m_state.paused,
                .paused = m_state.paused,
                .won = m_state.end == handheld::End::Won};
    }
    const State& state() const { return m_state; }
    void receive(int rows) { m_state.attacks.receive(rows); }
    int rowsComing() const { return m_state.attacks.due + m_state.attacks.waiting; }

    // What only the NES has.
    static nes::Region region() { return nes::Region::Ntsc; }
    static std::optional<int> dasCharge() { return std::nullopt; }
    static std::optional<TapReading> taps() { return std::nullopt; }
    static std::optional<nes::Progress> paceProgress() { return std::nullopt; }
    static std::optional<std::uint16_t> randomBits() { return std::nullopt; }
    static bool crashed() { return false; }
    static void carryOver(Setup& /*next*/) {}
    bool operator==(const HandheldGame&) const = default;

protected:
    /// Sets what both rule sets have, and leaves the first pieces undealt.
    explicit HandheldGame(const Setup& setup);
    /// The state for the next frame, with a reseeded randomiser if a player takes over on it.
    State& advance();

    State m_state;

private:
    std::vector<Takeover::Point> m_takeovers;
    int m_frame = 0;
};

class GameBoyGame : public HandheldGame<gb::State> {
public:
    explicit GameBoyGame(const Setup& setup);

    Events step(Buttons held);
    std::optional<int> goal() const { return m_goal; }
    Remarks remarks() const;
    void complete(Figures& figures) const;
    StartSummary startSummary() const;
    Celebration celebration(const Figures& figures) const;

    bool operator==(const GameBoyGame&) const = default;

private:
    std::optional<int> m_goal;
    int m_height;
};

class DxGame : public HandheldGame<dx::State> {
public:
    explicit DxGame(const Setup& setup);

    Events step(Buttons held);
    static std::optional<int> goal() { return std::nullopt; }
    Remarks remarks() const;
    void complete(Figures& figures) const;
    StartSummary startSummary() const;
    static Celebration celebration(const Figures& /*figures*/) { return {}; }

    bool operator==(const DxGame&) const = default;

private:
    bool m_earnsPower;
    bool m_isRace;
};

} // namespace rightwell
