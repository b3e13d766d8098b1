#pragma once

#include "link/cipher.h"
#include "link/cpace.h"
#include "link/message_reader.h"

/// How the two ends of a connection come to their keys. The password is the code at first, and
/// after a drop the `resumeKey` of the handshake that let the guest in.
namespace rightwell::net {

struct Keys {
    Cipher cipher;
    QByteArray resumeKey;
};

class GuestHandshake {
public:
    GuestHandshake(const QByteArray& password, const QString& version, bool resumes);

    const Hello& hello() const { return m_hello; }
    /// None if the challenge makes no sense.
    std::optional<Keys> keysAfter(const Challenge& challenge) const;

private:
    Hello m_hello;
    CPace m_cpace;
};

struct HostHandshake {
    /// None if the hello makes no sense.
    static std::optional<HostHandshake> answering(const Hello& hello, const QByteArray& password,
                                                  const QString& version);

    Challenge challenge;
    Keys keys;
};

/// Each handshake with the code lets the other end try one code, so they are spaced out.
class GuessLimit {
public:
    bool allows(Time now) const { return now >= m_next; }
    void count(Time now);

private:
    Time m_next = Time::min();
    Time m_wait = std::chrono::seconds(1);
};

} // namespace rightwell::net
