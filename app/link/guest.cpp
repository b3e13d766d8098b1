#include "link/guest.h"

namespace rightwell::net {
namespace {

constexpr std::chrono::seconds timeToBeAnswered{2};
constexpr qsizetype tokenSize = 16;

} // namespace

Guest::Guest(const Address& host, const QString& code, Identity self, Now now,
             Dialler::LookUp lookUp)
    : Link(std::move(self), std::move(now)), m_hostName(host.host),
      m_dialler(host, std::move(lookUp)), m_password(code.toUtf8()),
      m_token(randomBytes(tokenSize)), m_began(this->now()) {}

void Guest::keepConnected() {
    if (isConnected())
        return;
    if (m_dialler.isUnknownName())
        finish({EndReason::NoSuchName, m_hostName});
    else if (!hasMet() && now() - m_began > longestSilence)
        finish({EndReason::NoAnswer});
    else if (m_call)
        follow(*m_call);
    else if (hasMet() ||
             m_guesses.allows(now())) // or one who poses as the host could try many codes
        call();
}

void Guest::call() {
    if (std::unique_ptr<Connection> connection = m_dialler.poll(now())) {
        const GuestHandshake handshake(m_password, self().version, hasMet());
        connection->send(handshake.hello());
        m_call = Call{std::move(connection), handshake, now()};
    }
}

void Guest::follow(Call& call) {
    Connection& connection = *call.connection;
    const bool isSealed = connection.isEncrypted();
    // A first hello may have to wait behind other people's wrong codes.
    const bool isOverdue = (hasMet() || isSealed) && now() - call.since > timeToBeAnswered;
    if (const auto answer = connection.receive(now())) {
        if (isSealed)
            takeVerdict(call, *answer);
        else
            takeChallenge(call, *answer);
    } else if (connection.hasFailed()) {
        // A host with another code has other keys, so its answer does not open.
        failCall({isSealed ? EndReason::WrongCode : EndReason::BadMessage});
    } else if (connection.isClosed() || isOverdue) {
        m_call.reset();
    }
}

void Guest::takeChallenge(Call& call, const LinkMessage& answer) {
    const auto* challenge = std::get_if<Challenge>(&answer);
    const auto* goodbye = std::get_if<Goodbye>(&answer);
    if (std::optional<Keys> keys = challenge ? call.handshake.keysAfter(*challenge) : std::nullopt;
        keys && challenge->version == self().version) {
        m_guesses.count(now());
        call.since = now();
        call.resumeKey = keys->resumeKey;
        call.connection->encrypt(std::move(keys->cipher));
        call.connection->send(Introduction{self().name, m_token, received()});
    } else if (goodbye && goodbye->reason == EndReason::OtherVersion) {
        failCall({EndReason::OtherVersion, goodbye->version});
    } else {
        failCall({EndReason::BadMessage});
    }
}

void Guest::takeVerdict(Call& call, const LinkMessage& answer) {
    const auto* welcome = std::get_if<Welcome>(&answer);
    const auto* goodbye = std::get_if<Goodbye>(&answer);
    if (!welcome || !canResumeFrom(welcome->received)) {
        finish({goodbye ? goodbye->reason : EndReason::BadMessage});
        return;
    }
    if (!hasMet())
        m_password = call.resumeKey;
    m_dialler.keepToLatest();
    resume(std::move(call.connection), welcome->received, welcome->name);
    m_call.reset();
}

void Guest::failCall(const End& end) {
    m_call.reset();
    if (!hasMet())
        finish(end);
}

void Guest::closeSockets() {
    m_call.reset();
    m_dialler.hangUp();
}

} // namespace rightwell::net
