#pragma once

#include "link/discovery.h"
#include "link/handshake.h"
#include "link/link.h"

#include <QTcpServer>

namespace rightwell::net {

/// Listens for a guest who knows the code, and afterwards for that guest alone.
class Host : public Link {
public:
    /// Port 0 stands for any that is free. `rules` are announced on the local network.
    Host(const Address& address, QString code, RuleSet rules, Identity self, Now now);

    const QString& code() const { return m_code; }
    /// What a guest can type.
    const QList<Address>& addresses() const { return m_addresses; }
    /// Why the latest caller was not let in.
    const std::optional<End>& lastRefusal() const { return m_lastRefusal; }

private:
    /// Somebody who has connected, and has not been let in yet.
    struct Caller {
        std::unique_ptr<Connection> connection;
        Time since;
        std::optional<Hello> hello = {};
        Time challengedAt{};
        QByteArray resumeKey = {};
    };

    void keepConnected() override;
    void closeSockets() override;
    /// Each of these says whether the caller has been dealt with.
    bool answer(Caller& caller);
    bool challenge(Caller& caller, const Hello& hello);
    bool awaitProof(Caller& caller, const Hello& hello);
    void admit(Caller& caller, const Hello& hello, const Introduction& guest);
    void refuse(Caller& caller, const End& end);

    QTcpServer m_server;
    QString m_code;
    QList<Address> m_addresses;
    std::optional<Beacon> m_beacon;
    std::deque<Caller> m_callers;
    GuessLimit m_guesses;
    QByteArray m_token;
    QByteArray m_resumeKey;
    Time m_guestSince = Time::min(); ///< When the guest's latest connection was made.
    std::optional<End> m_lastRefusal;
};

} // namespace rightwell::net
