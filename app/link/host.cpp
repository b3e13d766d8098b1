#include "link/host.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace rightwell::net {
namespace {

constexpr std::size_t mostCallers = 8;
constexpr std::chrono::seconds timeToSayHello{10};
constexpr Time longestWaitAfterGuess = std::chrono::seconds(4);

} // namespace

Host::Host(const Address& address, QString code, RuleSet rules, Identity self, Now now)
    : Link(std::move(self), std::move(now)), m_code(std::move(code)) {
    const QHostAddress own(address.host);
    m_server.setProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(own, address.port)) {
        failToStart({EndReason::CannotListen, m_server.errorString()});
        return;
    }
    for (const QNetworkAddressEntry& entry : networksOf(own))
        m_addresses.append({entry.ip().toString(), m_server.serverPort()});
    m_beacon.emplace(
        own, Announcement{this->self().version, this->self().name, rules, m_server.serverPort()});
}

void Host::keepConnected() {
    if (m_beacon)
        m_beacon->poll(now());
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        if (m_callers.size() == mostCallers)
            m_callers.pop_front();
        m_callers.push_back({std::make_unique<Connection>(socket), now()});
    }
    for (auto caller = m_callers.begin(); caller != m_callers.end();)
        caller = answer(*caller) ? m_callers.erase(caller) : caller + 1;
}

bool Host::answer(Caller& caller) {
    Connection& connection = *caller.connection;
    if (const auto message = caller.hello ? std::nullopt : connection.receive(now())) {
        if (!std::holds_alternative<Hello>(*message))
            return true;
        caller.hello = std::get<Hello>(*message);
    }
    if (connection.isClosed() || connection.hasFailed())
        return true;
    if (!caller.hello)
        return now() - caller.since > timeToSayHello;

    const Hello& hello = *caller.hello;
    const auto refuse = [&](EndReason reason) {
        connection.send(Goodbye{reason, self().version});
        m_lastRefusal = End{reason, hello.version};
        return true;
    };
    if (hello.version != self().version)
        return refuse(EndReason::OtherVersion);
    if (hasMet() && hello.token == m_token) {
        // A hello that was held up on its way can be out of date.
        if (canResumeFrom(hello.received.value_or(0)))
            welcome(caller, hello);
        return true;
    }
    if (hello.received)
        return refuse(EndReason::Lost); // of a match with an earlier host
    if (hasMet())
        return refuse(EndReason::Busy);
    // The wait comes before the next code is looked at, so calling many times at once gains
    // nothing.
    if (now() < m_nextGuess)
        return false;
    if (hello.code != m_code) {
        m_nextGuess = now() + m_waitAfterGuess;
        m_waitAfterGuess = std::min(2 * m_waitAfterGuess, longestWaitAfterGuess);
        return refuse(EndReason::WrongCode);
    }
    welcome(caller, hello);
    return true;
}

void Host::welcome(Caller& caller, const Hello& hello) {
    m_token = hello.token;
    m_beacon.reset();
    caller.connection->send(Welcome{self().name, received()});
    resume(std::move(caller.connection), hello.received.value_or(0), hello.name);
}

void Host::closeSockets() {
    m_server.close();
    m_beacon.reset();
    m_callers.clear();
}

} // namespace rightwell::net
