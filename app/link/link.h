#pragma once

#include "link/connection.h"

#include <deque>
#include <functional>
#include <utility>

namespace rightwell::net {

/// What a program tells the other side of itself.
struct Identity {
    QString name = {};
    QString version = thisVersion;
};

/// The link between two players. It survives a dropped connection, and gives each message of play
/// to the other side once and in order. `Host` and `Guest` make the connections.
class Link {
public:
    using Now = std::function<Time()>;
    /// Is given each message of play, and says why the link must end, if it must.
    using Listener = std::function<std::optional<EndReason>(const LinkMessage&)>;

    /// Allows for an outage of 30 s, and the time that it takes to connect again.
    static constexpr std::chrono::seconds longestSilence{35};

    struct End {
        EndReason reason = EndReason::Left;
        QString detail = {}; ///< The other side's version, or the system's error.
    };

    Link(Identity self, Now now) : m_self(std::move(self)), m_now(std::move(now)) {}
    /// Tells the other side that the player has left.
    virtual ~Link();

    /// To be called several times a second.
    void poll(const Listener& hear);
    /// A message of play. It waits for a connection, if there is none.
    void send(const LinkMessage& message);

    /// Whether the guest has been let in.
    bool hasMet() const { return m_lastHeard.has_value(); }
    const QString& rivalName() const { return m_rivalName; }
    /// The time since the other side was last heard; zero until the two have met.
    Time silence() const { return m_lastHeard ? now() - *m_lastHeard : Time{}; }
    const std::optional<End>& end() const { return m_end; }
    /// True, once, after the guest has come back with a restarted program, which knows nothing of
    /// what was sent. Until this is called, no message of play is sent or heard.
    bool takeFreshStart() { return std::exchange(m_isFreshStart, false); }

protected:
    /// Called on each poll, to make or accept a connection if one is needed.
    virtual void keepConnected() = 0;
    virtual void closeSockets() = 0;

    Time now() const { return m_now(); }
    const Identity& self() const { return m_self; }
    int received() const { return m_received; }
    bool isConnected() const { return m_connection != nullptr; }
    /// Whether the other side can truly have received so many messages.
    bool canResumeFrom(int count) const;
    /// Goes on over this connection, and sends again all but the first `count` messages.
    void resume(std::unique_ptr<Connection> connection, int count, const QString& rivalName);
    /// Forgets what was sent and received, because the guest has restarted.
    void startAfresh();
    void finish(const End& end);
    /// As `finish`, for use in a constructor: it closes no sockets.
    void failToStart(const End& end) { m_end = end; }

private:
    void receive(const Listener& hear);
    void forgetUpTo(int count);
    void sayGoodbye(EndReason reason);

    Identity m_self;
    Now m_now;
    std::unique_ptr<Connection> m_connection;
    std::deque<LinkMessage> m_unconfirmed;
    int m_confirmed = 0; ///< How many messages were sent before those in `m_unconfirmed`.
    int m_received = 0;
    bool m_isFreshStart = false;
    std::optional<Time> m_lastHeard;
    Time m_lastHeartbeat{};
    QString m_rivalName;
    std::optional<End> m_end;
};

} // namespace rightwell::net
