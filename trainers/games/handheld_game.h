#pragma once

#include "drills/takeover.h"
#include "dx/rules.h"
#include "games/standing.h"
#include "gb/rules.h"
#include "statistics/figures.h"

namespace rightwell {

/// The lines that win a round between two players, and the level on which it is played.
inline constexpr int roundLines = 30;
inline constexpr int roundLevel = 1;

/// What a game of either Game Boy rule set does with its `State`.
template <class State>
class HandheldGame {
public:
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
    bool operator==(const HandheldGame&) const = default;

protected:
    /// Sets what both rule sets have, and leaves the first pieces undealt.
    explicit HandheldGame(const Setup& setup);
    /// The state for the next frame, with fresh dice if a player takes over on it.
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
    bool operator==(const GameBoyGame&) const = default;

private:
    std::optional<int> m_goal;
};

class DxGame : public HandheldGame<dx::State> {
public:
    explicit DxGame(const Setup& setup);

    Events step(Buttons held);
    static std::optional<int> goal() { return std::nullopt; }
    Remarks remarks() const;
    void complete(Figures& figures) const;
    bool operator==(const DxGame&) const = default;

private:
    bool m_earnsPower;
    bool m_isRace;
};

} // namespace rightwell
