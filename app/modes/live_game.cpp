#include "modes/live_game.h"

#include "games/identity.h"
#include "modes/fresh_attempt.h"
#include "setup/game_options.h"
#include "setup/text.h"

#include <QRandomGenerator>

namespace rightwell {

static Replay onAStack(const Launch& launch, QRandomGenerator& random) {
    Replay start = launch.start;
    if (!launch.stacks.empty())
        StartingPosition::setBoard(start.setup,
                                   launch.stacks[random.bounded(int(launch.stacks.size()))]);
    return start;
}

LiveGame::LiveGame(const Launch& launch, Buttons held, bool keepsShortTaps,
                   const LiveGame* previous, std::int64_t startedAt, QRandomGenerator& random)
    : m_replay(freshAttempt(onAStack(launch, random), held, previous ? &previous->game() : nullptr,
                            random)),
      m_playthrough(m_replay), m_startedAt(startedAt) {
    m_replay.setup.set("date", spellDate(startedAt));
    m_replay.setup.set("short-taps", keepsShortTaps ? "yes" : "no");
    if (m_playthrough.match() && m_playthrough.match()->againstComputer())
        m_computer.emplace(setup().value("versus"), random.generate());
}

Events LiveGame::step(Buttons held, Buttons rival) {
    if (over()) // Select is half of a pad's retry, and must not hide the next game's preview
        return m_playthrough.step(held.without({Button::Select}));
    m_replay.inputs.push_back(held);
    if (const Match* match = m_playthrough.match()) {
        rival = m_computer ? m_computer->buttons(*match) : rival;
        m_replay.rivalInputs.push_back(rival);
    }
    return m_playthrough.step(held, rival);
}

Replay LiveGame::replay(Outcome unlessEnded) const {
    Replay replay = m_replay;
    replay.setup.set("outcome", nameOf(m_playthrough.ending().value_or(unlessEnded)));
    replay.setup.set("final-score", m_playthrough.figures().score);
    return replay;
}

bool LiveGame::isCostlyToLose() const {
    if (m_playthrough.match())
        return !over() && m_playthrough.begun();
    return !over() && m_playthrough.figures().transition.score && isFullGame(setup());
}

} // namespace rightwell
