#include "replay/rounds.h"

#include "replay/game_tally.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

/// Follows one player through one round.
class PartRecorder {
public:
    PartRecorder(const Match& match, int seat)
        : m_tally(tallyFrom(match.game(seat), /*beforeTransition=*/true)) {
        if (traitsOf(match.game(seat).rules()).matchOnPoints)
            m_replay = startOfRound(match, seat);
    }

    /// To be called after each frame of the match. One in a pause, or after the end, is left out.
    void follow(const Game& game, Buttons held, Events events) {
        if (m_over || game.frame() == m_frames)
            return;
        countFrame(m_tally, game, events, m_steering);
        if (m_replay)
            m_replay->inputs.push_back(held.without({Button::Start}));
        m_frames = game.frame();
        m_steering = game.standing().steering;
        m_over = game.over();
    }

    Round::Part finish(const Game& game, bool isDecided) const {
        Figures figures = m_tally.figures();
        figures.duration = game.frameRate().millisecondsOf(m_frames);
        const Outcome outcome = m_over && !game.standing().won ? Outcome::ToppedOut
                                : isDecided                    ? Outcome::Finished
                                                               : Outcome::Abandoned;
        return {figures, outcome, m_replay};
    }

private:
    Tally m_tally;
    std::optional<Replay> m_replay;
    int m_frames = 0;
    bool m_steering = true;
    bool m_over = false;
};

/// Plays the round that has just been counted in, as far as the replay goes.
Round recordRound(Match& match, const Replay& replay) {
    Round round;
    round.firstFrame = match.frame();
    std::array recorders{PartRecorder(match, 0), PartRecorder(match, 1)};
    while (!round.isDecided && match.frame() < std::ssize(replay.inputs)) {
        const MatchInput input = replay.inputOn(std::size_t(match.frame()));
        const auto events = match.step(input);
        for (const int seat : {0, 1})
            recorders[seat].follow(match.game(seat), input.held[seat], events[seat]);
        round.isDecided = match.status().stage != Match::Stage::Playing;
    }
    round.winner = match.status().roundWinner;
    for (const int seat : {0, 1})
        round.parts[seat] = recorders[seat].finish(match.game(seat), round.isDecided);
    return round;
}

} // namespace

Replay startOfRound(const Match& match, int seat) {
    Setup setup = match.roundSetup(seat).without(Role::Note);
    for (const Option& option : matchTermsOf(setup.rules()).options)
        setup.remove(option.key);
    return {setup, {}};
}

std::vector<Round> roundsOf(const Replay& match) {
    std::vector<Round> rounds;
    if (!match.setup.has(keys::versus))
        return rounds;
    Match played(match.setup);
    while (!played.over() && played.frame() < std::ssize(match.inputs)) {
        if (played.status().stage == Match::Stage::Playing)
            rounds.push_back(recordRound(played, match));
        else
            played.step(match.inputOn(std::size_t(played.frame())));
    }
    return rounds;
}

} // namespace rightwell
