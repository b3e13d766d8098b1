#include "modes/simulated_rival.h"

#include "background/background.h"
#include "coaching/grading.h"
#include "replay/rounds.h"

namespace rightwell {

bool SimulatedRival::canBeHurried(const Match& match) {
    return match.status().stage == Match::Stage::Playing && !match.status().paused &&
           match.game(0).over();
}

InputSource::Frames SimulatedRival::step(const Match& match, Buttons held) {
    if (match.status().stage == Match::Stage::Ready)
        return Frames::one(held, awaitRound(match));
    constexpr int hurried = 16;
    const int first = match.game(1).frame();
    const int count = canBeHurried(match) && held == Buttons{Button::Down} ? hurried : 1;
    Frames frames;
    for (int frame = first; frame < first + count; ++frame)
        frames.inputs.push_back(
            {{held, frame < std::ssize(m_inputs) ? m_inputs[frame] : Buttons{}}});
    return frames;
}

Buttons SimulatedRival::awaitRound(const Match& match) {
    if (std::exchange(m_round, match.round()) != match.round()) {
        m_playing = runOn(sharedPool(), [start = startOfRound(match, 1), player = m_player,
                                         seed = m_seed + unsigned(m_round)] {
            return coach::simulate(start, coachWeights(), player, seed);
        });
        return {}; // so that A is a new press
    }
    if (!m_playing.isFinished() || match.status().ready[1])
        return {};
    m_inputs = m_playing.result().inputs;
    return {Button::A};
}

} // namespace rightwell
