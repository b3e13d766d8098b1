#pragma once

#include "link/messages.h"

#include <functional>
#include <memory>

namespace rightwell::net {

/// One side of the matches over a link. It agrees on each match with the other side, and turns
/// frames into messages and back.
class LinkPlay {
public:
    using Send = std::function<void(const LinkMessage&)>;
    /// Gives the next match, with its random state.
    using DrawMatch = std::function<Setup()>;

    /// Only the host has `draw`.
    explicit LinkPlay(Send send, DrawMatch draw = {})
        : m_send(std::move(send)), m_draw(std::move(draw)) {}

    /// The player wants a match, or another. It begins once both do.
    void wantMatch();
    /// Call when the other side has restarted. The current match can still be stepped, but no
    /// longer exchanges frames.
    void startAfresh();
    bool rivalWantsMatch() const { return m_rivalWantsMatch; }
    /// Gives each match once, from this side's seat, when it has begun.
    std::optional<Setup> takeNewMatch() { return std::exchange(m_newMatch, std::nullopt); }
    /// Null until the first has begun.
    LinkedMatch* match() { return m_match.get(); }
    /// Plays one frame of that match.
    LinkedMatch::Step step(Buttons held);

    /// Says why the link must end, if it must.
    std::optional<EndReason> hear(const LinkMessage& message);
    const std::optional<ProfileCard>& rivalProfile() const { return m_rivalProfile; }

private:
    void startIfBothWant();
    void begin(const Setup& setup);

    Send m_send;
    DrawMatch m_draw;
    bool m_wantsMatch = false;
    bool m_rivalWantsMatch = false;
    bool m_rivalKnowsMatch = false;
    std::optional<Setup> m_newMatch;
    std::unique_ptr<LinkedMatch> m_match;
    std::optional<ProfileCard> m_rivalProfile;
};

} // namespace rightwell::net
