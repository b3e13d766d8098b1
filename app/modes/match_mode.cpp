#include "modes/match_mode.h"

#include "coaching/grading.h"
#include "games/computer.h"
#include "games/match_terms.h"
#include "modes/simulated_rival.h"
#include "player/skill.h"
#include "settings/player_hands.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

/// Somebody at this machine's second pad, or at the other half of its keyboard.
class SecondPlayer : public InputSource {
public:
    SecondPlayer(Controls& controls, bool keepsShortTaps)
        : m_controls(controls), m_keepsShortTaps(keepsShortTaps) {}

    Frames step(const Match& /*match*/, Buttons held) override {
        return Frames::one(held, m_controls.sample(m_keepsShortTaps));
    }

private:
    Controls& m_controls;
    bool m_keepsShortTaps;
};

class ComputerPlayer : public InputSource {
public:
    explicit ComputerPlayer(const Computer& computer) : m_computer(computer) {}

    Frames step(const Match& match, Buttons held) override {
        return Frames::one(held, m_computer.buttons(match));
    }

private:
    Computer m_computer;
};

coach::Person simulatedPlayerOf(const Setup& setup, const PlayContext& context) {
    if (setup.get(keys::versus) == Opponent::Simulated) {
        const int usual = setup.get(keys::rivalStrength);
        return coach::personOf({usual, setup.get(keys::rivalLevel)}, coach::usualHandsFor(usual),
                               coachWeights());
    }
    const Logbook& logbook = context.history.logbook();
    return coach::personOf(
        coach::strengthOf(logbook).value_or(coach::Strength{namedStrengths.least}),
        playerHands(context.settings, logbook), coachWeights());
}

} // namespace

MatchMode::MatchMode(const PlayContext& context, Replay start)
    : m_context(context), m_start(std::move(start)), m_report([this] { composeResult(); }) {}

bool MatchMode::rivalIsSimulated() const {
    const Opponent opponent = m_start.setup.get(keys::versus);
    return opponent == Opponent::Simulated || opponent == Opponent::LikeYou;
}

std::shared_ptr<InputSource> MatchMode::seatRival() {
    if (rivalIsSimulated())
        return std::make_shared<SimulatedRival>(simulatedPlayerOf(m_start.setup, m_context),
                                                m_context.random.generate());
    if (m_start.setup.get(keys::versus) != Opponent::Player)
        return std::make_shared<ComputerPlayer>(
            Computer(m_start.setup.get(keys::versus), m_context.random.generate()));
    m_context.gamepads.seatTwo();
    return std::make_shared<SecondPlayer>(m_context.seats.rival(),
                                          m_context.settings.keepShortTaps);
}

std::optional<Attempt> MatchMode::nextAttempt() {
    m_verdict.reset();
    m_report.clear();
    return Attempt{m_start, seatRival()};
}

Mode::Request MatchMode::afterFrame(Buttons /*held*/, const LiveGame* game) {
    m_report.follow(*game);
    return {};
}

void MatchMode::attemptEnded(const LiveGame& game) {
    if (!game.over())
        return;
    m_report.follow(game);
    m_verdict = Verdict::ofMatch(game, m_context.history.logbook());
    composeResult();
}

void MatchMode::composeResult() {
    if (!m_verdict)
        return;
    Result result{*m_verdict, tr("Rematch"), /*offersReview=*/true};
    m_report.addTo(result.verdict);
    setResult(result);
}

void MatchMode::show(PlayDisplay& display, const LiveGame* game) {
    const Match* match = game ? game->playthrough().match() : nullptr;
    if (!match)
        return;
    m_report.show(display, *match);
    const Match::Status& status = match->status();
    if (status.stage == Match::Stage::Ready) {
        display.seatHelp[0] = helpFor(m_context, 0, status.ready[0]);
        if (m_context.seats.seating())
            display.seatHelp[1] = helpFor(m_context, 1, status.ready[1]);
    } else if (rivalIsSimulated() && SimulatedRival::canBeHurried(*match)) {
        display.seatTitle[0] = tr("AHEAD");
        display.seatHelp[0] = tr("Your rival is chasing you.") + '\n' +
                              tr("fast forward: hold %1")
                                  .arg('[' + m_context.seats.host().hintFor(Action::Down) + ']');
    }
}

QString MatchMode::helpFor(const PlayContext& context, int seat, bool ready) {
    QString help =
        ready ? QString() : tr("ready: press %1").arg('[' + context.seats.readyHint(seat) + ']');
    if (context.seats.seating() != Seating::SharedKeys)
        return help;
    const auto key = [&](Action action) -> QString {
        return '[' + context.settings.sharedKeys[seat * sharedActions + int(action)].name + ']';
    };
    return help + '\n' +
           tr("move: %1 %2 %3").arg(key(Action::Left), key(Action::Down), key(Action::Right)) +
           '\n' + tr("turn: %1 %2").arg(key(Action::B), key(Action::A));
}

} // namespace rightwell
