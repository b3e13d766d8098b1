#include "play/live_game.h"

#include "drills/identity.h"
#include "setup/game_options.h"
#include "setup/text.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

void drawStart(Setup& setup, const Launch& launch, std::uint16_t randomBits,
               QRandomGenerator& random) {
    setup.set("rng", text::fromHex(randomBits, 4));
    setup.set("frame-counter", random.bounded(256));
    setup.set("spawn-count", random.bounded(256));
    if (setup.has("seed-drawn"))
        setup.set("seed", Seed::draw(random.generate()));
    if (!launch.stacks.empty())
        StartingPosition::setBoard(setup, launch.stacks[random.bounded(int(launch.stacks.size()))]);
}

Replay freshAttempt(const Launch& launch, Buttons held, const LiveGame* previous,
                    QRandomGenerator& random) {
    Replay replay = launch.start;
    Setup& setup = replay.setup;
    // 0 and 1 are the two values that the register never leaves.
    const auto randomBits = std::uint16_t(random.bounded(2, 0x10000));
    setup.set("scoring", "uncapped");
    if (setup.has("takeover")) {
        Takeover::add(setup, {int(replay.inputs.size()), randomBits});
        return replay;
    }
    // A cartridge carries some things from a game's end into the next. It has no retry to do so.
    const bool carriesOver = previous && previous->over() && !setup.has("versus");
    if (carriesOver)
        setup.set("preview", previous->game().view().next ? 1 : 0);
    if (setup.rules() != RuleSet::Nes) {
        setup.set("seed", random.generate());
        return replay;
    }
    drawStart(setup, launch, randomBits, random);
    if (!setup.has("versus"))
        setup.set("held", spell(held));
    if (carriesOver) {
        const nes::State& before = previous->game().nes()->state();
        setup.set("das", before.das);
        setup.set("push-down", std::min(before.pushDown, 255));
    }
    return replay;
}

} // namespace

LiveGame::LiveGame(const Launch& launch, Buttons held, bool keepsShortTaps,
                   const LiveGame* previous, std::int64_t startedAt, QRandomGenerator& random)
    : m_replay(freshAttempt(launch, held, previous, random)), m_playthrough(m_replay),
      m_startedAt(startedAt) {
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

bool LiveGame::precious() const {
    if (m_playthrough.match())
        return !over() && m_playthrough.begun();
    return !over() && m_playthrough.figures().transition.score && isFullGame(setup());
}

} // namespace rightwell
