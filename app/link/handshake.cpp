#include "link/handshake.h"

namespace rightwell::net {
namespace {

constexpr const char* channel = "Rightwell link";
constexpr qsizetype sessionSize = 16;
constexpr Time longestWaitAfterGuess = std::chrono::seconds(4);

enum class Side : std::uint8_t { Guest, Host };

/// Everything that was said in the clear goes into the keys, so none of it can have been changed.
std::optional<Keys> keysOf(Side side, const CPace& cpace, const Hello& hello,
                           const Challenge& challenge) {
    const std::optional<QByteArray> secret =
        cpace.key({hello.point, encode(hello)}, {challenge.point, encode(challenge)});
    if (!secret)
        return std::nullopt;
    const QByteArray guests = keyFor("guest to host", *secret);
    const QByteArray hosts = keyFor("host to guest", *secret);
    return Keys{side == Side::Guest ? Cipher(guests, hosts) : Cipher(hosts, guests),
                keyFor("resume", *secret)};
}

} // namespace

GuestHandshake::GuestHandshake(const QByteArray& password, const QString& version, bool resumes)
    : m_hello{.version = version, .session = randomBytes(sessionSize), .resumes = resumes},
      m_cpace(password, channel, m_hello.session) {
    m_hello.point = m_cpace.point();
}

std::optional<Keys> GuestHandshake::keysAfter(const Challenge& challenge) const {
    return keysOf(Side::Guest, m_cpace, m_hello, challenge);
}

std::optional<HostHandshake>
HostHandshake::answering(const Hello& hello, const QByteArray& password, const QString& version) {
    const CPace cpace(password, channel, hello.session);
    const Challenge challenge{version, cpace.point()};
    std::optional<Keys> keys = keysOf(Side::Host, cpace, hello, challenge);
    return keys ? std::optional(HostHandshake{challenge, std::move(*keys)}) : std::nullopt;
}

void GuessLimit::count(Time now) {
    m_next = now + m_wait;
    m_wait = std::min(2 * m_wait, longestWaitAfterGuess);
}

} // namespace rightwell::net
