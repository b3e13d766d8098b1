#include "link/guest.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUuid>

namespace rightwell::net {
namespace {

constexpr std::chrono::milliseconds timeBetweenCalls{500};
constexpr std::chrono::seconds timeToBeLetBackIn{2};

} // namespace

Guest::Guest(Address host, QString code, Identity self, Now now)
    : Link(std::move(self), std::move(now)), m_host(std::move(host)), m_code(std::move(code)),
      m_token(QUuid::createUuid().toString(QUuid::Id128)), m_began(this->now()) {}

void Guest::keepConnected() {
    if (isConnected())
        return;
    if (const auto answer = m_call ? m_call->receive(now()) : std::nullopt) {
        takeAnswer(*answer);
        return;
    }
    const Time waited = m_calledAt ? now() - *m_calledAt : Time::max();
    // A first call is given longer, since it may wait behind other people's wrong codes.
    const bool isUnanswered =
        !m_call || m_call->isClosed() || (hasMet() && waited > timeToBeLetBackIn);
    if (m_call && m_call->hasFailed())
        finish({EndReason::BadMessage});
    else if (!hasMet() && now() - m_began > longestSilence)
        finish({EndReason::NoAnswer});
    else if (isUnanswered && waited > timeBetweenCalls)
        call();
}

void Guest::call() {
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(m_host.host, m_host.port);
    m_call = std::make_unique<Connection>(socket);
    m_calledAt = now();
    m_call->send(Hello{self().version, self().name, m_code, m_token,
                       hasMet() ? std::optional(received()) : std::nullopt});
}

void Guest::takeAnswer(const LinkMessage& answer) {
    const auto* welcome = std::get_if<Welcome>(&answer);
    if (welcome && canResumeFrom(welcome->received))
        resume(std::move(m_call), welcome->received, welcome->name);
    else if (const auto* goodbye = std::get_if<Goodbye>(&answer))
        finish({goodbye->reason, goodbye->version});
    else
        finish({EndReason::BadMessage});
}

} // namespace rightwell::net
