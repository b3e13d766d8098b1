#include "games/linked_match.h"

#include <utility>

namespace rightwell {
namespace {

/// FNV-1a over what a player can see of a game. It is the same on every system.
std::uint32_t checkOf(const Game& game) {
    std::uint32_t hash = 0x811C9DC5;
    const auto add = [&hash](auto value) { hash = (hash ^ std::uint32_t(value)) * 0x01000193U; };
    const View view = game.view();
    for (const Block block : game.well().cells)
        add(block);
    for (const Cell cell : view.falling.value_or(DrawnPiece{}).cells)
        add(cell.y * Well::columns + cell.x);
    add(game.standing().next);
    add(view.score);
    for (const int number : {view.lines, view.level, game.frame(), game.rowsComing()})
        add(number);
    return hash;
}

Events playFrame(Game& game, const SeatFrame& frame) {
    const Events events = game.step(frame.held.without({Button::Start}));
    if (frame.garbage > 0)
        game.receive(frame.garbage);
    return events;
}

} // namespace

LinkedMatch::LinkedMatch(const Setup& setup)
    : m_referee(setup), m_games{m_referee.game(0), m_referee.game(1)} {}

LinkedMatch::Step LinkedMatch::step(Buttons held) {
    const Buttons pressed = held.without(std::exchange(m_held, held));
    Step step;
    if (!isPlaying()) {
        waitForRound(pressed, step);
        return step;
    }
    playOwnFrame(held, step);
    while (isPlaying() && !m_unsettled[0].empty() && !m_unsettled[1].empty()) {
        MatchInput input;
        for (const int seat : {0, 1}) {
            input.held[seat] = m_unsettled[seat].front().held;
            input.garbage[seat] = m_unsettled[seat].front().garbage;
            m_unsettled[seat].pop_front();
        }
        settle(input, step);
    }
    return step;
}

void LinkedMatch::waitForRound(Buttons pressed, Step& step) {
    const Match::Status before = m_referee.status();
    const int round = m_referee.round();
    // Each side's READY sign lasts as long as that side saw it.
    MatchInput input;
    if (before.stage == Match::Stage::Ready) {
        m_saysReady = m_saysReady || (pressed & Buttons{Button::A, Button::Start}).any();
        // The referee starts with A held, so it needs a frame without A to see a press.
        if (m_saysReady && !before.ready[0] && m_referee.frame() > 0) {
            input.held[0] = {Button::A};
            step.readyFor = round;
        }
        if (m_rivalReadyFor == round && !before.ready[1])
            input.held[1] = {Button::A};
    }
    settle(input, step);
    if (m_referee.round() != round) {
        m_games = {m_referee.game(0), m_referee.game(1)};
        m_unsettled = {};
        m_attacks.clear();
        m_saysReady = false;
    }
}

void LinkedMatch::playOwnFrame(Buttons held, Step& step) {
    SeatFrame frame{m_referee.round(), held};
    if (!m_attacks.empty() && m_attacks.front().frame <= m_games[0].frame() + 1) {
        frame.garbage = std::uint8_t(m_attacks.front().rows);
        m_attacks.pop_front();
    }
    step.events = playFrame(m_games[0], frame);
    frame.check = checkOf(m_games[0]);
    m_unsettled[0].push_back(frame);
    step.played = frame;
}

void LinkedMatch::settle(const MatchInput& input, Step& step) {
    m_referee.step(input);
    step.settled.push_back(input);
}

LinkedMatch::Fault LinkedMatch::rivalIsReady(int round) {
    if (round != m_rivalReadyFor + 1 || round > m_referee.round() + 1)
        return Fault::BrokeTheRules;
    m_rivalReadyFor = round;
    return Fault::None;
}

LinkedMatch::Fault LinkedMatch::rivalPlayed(const SeatFrame& frame) {
    const Match::Status& status = m_referee.status();
    const int round = m_referee.round();
    // The rival plays on until it hears that the round is over.
    if (frame.round < round || (frame.round == round && status.stage > Match::Stage::Playing))
        return Fault::None;
    if (frame.round > round || m_rivalReadyFor != round || !status.ready[0] ||
        m_unsettled[1].size() == longestLead)
        return Fault::BrokeTheRules;
    const int rows = Match::rowsSentBy(playFrame(m_games[1], frame));
    if (checkOf(m_games[1]) != frame.check)
        return Fault::Diverged;
    if (rows > 0 && !traitsOf(m_games[1].rules()).matchOnPoints)
        m_attacks.push_back({m_games[1].frame(), rows});
    m_unsettled[1].push_back(frame);
    return Fault::None;
}

} // namespace rightwell
