#pragma once

#include "link/dialler.h"
#include "link/handshake.h"
#include "link/link.h"

namespace rightwell::net {

/// Calls a host until it answers, and calls again whenever the connection drops.
class Guest : public Link {
public:
    Guest(const Address& host, const QString& code, Identity self, Now now,
          Dialler::LookUp lookUp = Dialler::askSystem);

private:
    /// A connection over which the guest has not been let in yet.
    struct Call {
        std::unique_ptr<Connection> connection;
        GuestHandshake handshake;
        Time since; ///< Of the last message that was sent.
        QByteArray resumeKey = {};
    };

    void keepConnected() override;
    void closeSockets() override;
    void call();
    void follow(Call& call);
    void takeChallenge(Call& call, const LinkMessage& answer);
    void takeVerdict(Call& call, const LinkMessage& answer);
    /// Drops the call, for a failure that anybody on the network could have forged. That ends the
    /// link only if the guest has never been let in.
    void failCall(const End& end);

    QString m_hostName;
    Dialler m_dialler;
    QByteArray m_password;
    QByteArray m_token;
    GuessLimit m_guesses;
    Time m_began;
    std::optional<Call> m_call;
};

} // namespace rightwell::net
