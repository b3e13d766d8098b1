#include "link/link.h"

namespace rightwell::net {
namespace {

constexpr std::chrono::milliseconds heartbeatInterval{250};
/// After a long stall TCP itself can wait for many seconds, so a new connection is quicker.
constexpr std::chrono::seconds silenceOfADeadConnection{3};

} // namespace

Link::~Link() {
    sayGoodbye(EndReason::Left);
}

void Link::poll(const Listener& hear) {
    if (!m_end)
        keepConnected();
    if (m_connection && !m_isFreshStart)
        receive(hear);
    if (!m_end && silence() > longestSilence)
        finish({EndReason::Lost});
    // Garbled bytes end only the connection: the next one sends the messages again.
    if (m_connection && (m_connection->isClosed() || m_connection->hasFailed() ||
                         silence() > silenceOfADeadConnection))
        m_connection.reset();
    if (m_connection && now() - m_lastHeartbeat >= heartbeatInterval) {
        m_lastHeartbeat = now();
        m_connection->send(Heartbeat{m_received});
    }
}

void Link::receive(const Listener& hear) {
    while (const auto message = m_connection->receive(now())) {
        m_lastHeard = now();
        std::optional<EndReason> fault;
        if (const auto* goodbye = std::get_if<Goodbye>(&*message)) {
            m_connection.reset();
            fault = goodbye->reason;
        } else if (const auto* beat = std::get_if<Heartbeat>(&*message)) {
            if (canResumeFrom(beat->received))
                forgetUpTo(beat->received);
            else
                fault = EndReason::BadMessage;
        } else {
            ++m_received;
            fault = hear(*message);
        }
        if (fault) {
            finish({*fault});
            return;
        }
    }
    if (m_connection->fault() == MessageReader::Fault::BrokeTheRules)
        finish({EndReason::BadMessage});
}

void Link::send(const LinkMessage& message) {
    if (m_end || m_isFreshStart)
        return;
    m_unconfirmed.push_back(message);
    if (m_connection)
        m_connection->send(message);
}

bool Link::canResumeFrom(int count) const {
    return count >= m_confirmed && count - m_confirmed <= std::ssize(m_unconfirmed);
}

void Link::forgetUpTo(int count) {
    m_unconfirmed.erase(m_unconfirmed.begin(), m_unconfirmed.begin() + (count - m_confirmed));
    m_confirmed = count;
}

void Link::resume(std::unique_ptr<Connection> connection, int count, const QString& rivalName) {
    if (!hasMet())
        m_rivalName = rivalName;
    m_connection = std::move(connection);
    m_lastHeard = now();
    forgetUpTo(count);
    for (const LinkMessage& message : m_unconfirmed)
        m_connection->send(message);
}

void Link::startAfresh() {
    m_unconfirmed.clear();
    m_confirmed = m_received = 0;
    m_isFreshStart = true;
}

void Link::finish(const End& end) {
    m_end = end;
    sayGoodbye(end.reason);
    closeSockets();
}

void Link::sayGoodbye(EndReason reason) {
    if (!m_connection)
        return;
    m_connection->send(Goodbye{reason});
    Connection::closeGently(std::move(m_connection));
}

} // namespace rightwell::net
