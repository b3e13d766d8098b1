#pragma once

#include "link/address.h"
#include "link/link.h"

namespace rightwell::net {

/// Calls a host until it answers, and calls again whenever the connection drops.
class Guest : public Link {
public:
    Guest(Address host, QString code, Identity self, Now now);

    const Address& host() const { return m_host; }

private:
    void keepConnected() override;
    void closeSockets() override { m_call.reset(); }
    void call();
    void takeAnswer(const LinkMessage& answer);

    Address m_host;
    QString m_code;
    QString m_token;
    Time m_began;
    std::unique_ptr<Connection> m_call; ///< Until the host has answered it.
    std::optional<Time> m_calledAt;
};

} // namespace rightwell::net
