#pragma once

#include <algorithm>
#include <vector>

namespace rightwell {

/// Copies of a game's state at even intervals, so that any frame can be reached by playing on from
/// the copy before it. A state grows with its game, so a longer game gets wider intervals, not more
/// copies.
template <class State>
class Keyframes {
public:
    explicit Keyframes(int lastFrame) : m_spacing(std::max(closest, lastFrame / most + 1)) {}

    /// To be called for every frame in turn, from 0.
    void offer(int frame, const State& state) {
        if (frame % m_spacing == 0)
            m_states.push_back(state);
    }
    const State& atOrBefore(int frame) const { return m_states[frame / m_spacing]; }

private:
    static constexpr int most = 64;
    static constexpr int closest = 512;

    int m_spacing;
    std::vector<State> m_states;
};

} // namespace rightwell
