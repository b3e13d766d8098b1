#include "link/link_play.h"

namespace rightwell::net {

void LinkPlay::wantMatch() {
    if (std::exchange(m_wantsMatch, true))
        return;
    m_send(WantMatch{});
    startIfBothWant();
}

void LinkPlay::startAfresh() {
    const bool wasWaiting = m_wantsMatch || m_newMatch;
    m_wantsMatch = m_rivalWantsMatch = m_rivalKnowsMatch = false;
    m_newMatch.reset();
    m_rivalProfile.reset();
    if (wasWaiting)
        wantMatch();
}

void LinkPlay::startIfBothWant() {
    if (!m_draw || !m_wantsMatch || !m_rivalWantsMatch)
        return;
    const Setup setup = linkTermsOf(m_draw());
    m_send(StartMatch{setup});
    begin(setup);
}

void LinkPlay::begin(const Setup& setup) {
    m_wantsMatch = m_rivalWantsMatch = false;
    m_rivalKnowsMatch = true;
    m_newMatch = setup;
    m_match = std::make_unique<LinkedMatch>(setup);
}

LinkedMatch::Step LinkPlay::step(Buttons held) {
    LinkedMatch::Step step = m_match->step(held);
    if (step.readyFor && m_rivalKnowsMatch)
        m_send(ReadyForRound{*step.readyFor});
    if (step.played && m_rivalKnowsMatch)
        m_send(*step.played);
    return step;
}

std::optional<EndReason> LinkPlay::hear(const LinkMessage& message) {
    using Fault = LinkedMatch::Fault;
    Fault fault = Fault::None;
    if (const auto* frame = std::get_if<SeatFrame>(&message); frame && m_rivalKnowsMatch) {
        fault = m_match->rivalPlayed(*frame);
    } else if (const auto* ready = std::get_if<ReadyForRound>(&message);
               ready && m_rivalKnowsMatch) {
        fault = m_match->rivalIsReady(ready->round);
    } else if (std::holds_alternative<WantMatch>(message)) {
        m_rivalWantsMatch = true;
        startIfBothWant();
    } else if (const auto* start = std::get_if<StartMatch>(&message);
               start && !m_draw && m_wantsMatch) {
        begin(fromOtherSeat(start->setup));
    } else if (const auto* card = std::get_if<ProfileCard>(&message); card && !m_rivalProfile) {
        // Only one is taken, so that it cannot change while the player is choosing to keep it.
        m_rivalProfile = *card;
    } else {
        fault = Fault::BrokeTheRules;
    }
    if (fault == Fault::None)
        return std::nullopt;
    return fault == Fault::Diverged ? EndReason::Diverged : EndReason::BadMessage;
}

} // namespace rightwell::net
