#include "modes/match_mode.h"

#include "games/computer.h"
#include "games/match_terms.h"
#include "modes/drill_mode.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

/// Somebody at this machine's second pad, or at the other half of its keyboard.
class SecondPlayer : public InputSource {
public:
    SecondPlayer(Controls& controls, bool keepsShortTaps)
        : m_controls(controls), m_keepsShortTaps(keepsShortTaps) {}

    Buttons buttons(const Match& /*match*/) override { return m_controls.sample(m_keepsShortTaps); }

private:
    Controls& m_controls;
    bool m_keepsShortTaps;
};

class ComputerPlayer : public InputSource {
public:
    explicit ComputerPlayer(const Computer& computer) : m_computer(computer) {}

    Buttons buttons(const Match& match) override { return m_computer.buttons(match); }

private:
    Computer m_computer;
};

} // namespace

std::shared_ptr<InputSource> MatchMode::seatRival() {
    if (m_start.setup.get(keys::versus) != Opponent::Player)
        return std::make_shared<ComputerPlayer>(
            Computer(m_start.setup.get(keys::versus), m_context.random.generate()));
    m_context.gamepads.seatTwo();
    return std::make_shared<SecondPlayer>(m_context.seats.rival(),
                                          m_context.settings.keepShortTaps);
}

std::optional<Attempt> MatchMode::nextAttempt() {
    m_result.reset();
    return Attempt{m_start, seatRival()};
}

void MatchMode::attemptEnded(const LiveGame& game) {
    m_result = DrillMode::resultOf(game, m_context);
}

void MatchMode::show(PlayDisplay& display, const LiveGame* game) {
    const Match* match = game ? game->playthrough().match() : nullptr;
    if (!match)
        return;
    const Match::Status& status = match->status();
    if (status.stage != Match::Stage::Playing)
        m_caption = PracticeAids::captionOf(match->roundSetup());
    display.caption = m_caption;
    if (status.stage == Match::Stage::Ready)
        display.seatHelp = {helpFor(0, status.ready[0]), helpFor(1, status.ready[1])};
}

QString MatchMode::helpFor(int seat, bool ready) const {
    QString help =
        ready ? QString() : tr("ready: press %1").arg('[' + m_context.seats.readyHint(seat) + ']');
    if (m_context.seats.seating() != Seating::SharedKeys)
        return help;
    const auto key = [&](Action action) -> QString {
        return '[' + m_context.settings.sharedKeys[seat * sharedActions + int(action)].name + ']';
    };
    return help + '\n' +
           tr("move: %1 %2 %3").arg(key(Action::Left), key(Action::Down), key(Action::Right)) +
           '\n' + tr("turn: %1 %2").arg(key(Action::B), key(Action::A));
}

} // namespace rightwell
