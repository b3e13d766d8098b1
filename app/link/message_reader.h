#pragma once

#include "link/messages.h"

#include <chrono>

namespace rightwell::net {

class Cipher;

/// A time on a steady clock.
using Time = std::chrono::nanoseconds;

/// Cuts a peer's bytes into messages, and holds the peer to the limits on size and rate.
class MessageReader {
public:
    static constexpr int messagesASecond = 300;
    /// Enough for all the frames that were played during the longest drop.
    static constexpr int messagesAtOnce = 5000;

    enum class Fault : std::uint8_t {
        None,
        Garbled,       ///< Bytes that were changed on the way, or were sealed with another key.
        BrokeTheRules, ///< A message that is too long, too soon or without sense.
    };

    void add(const QByteArray& bytes) { m_bytes += bytes; }
    /// None if no whole message is there, and from the first bad one on. Without a cipher, the
    /// message is taken to be in the clear.
    std::optional<LinkMessage> next(Time now, Cipher* cipher = nullptr);
    Fault fault() const { return m_fault; }
    bool hasLine() const { return m_bytes.contains('\n'); }

private:
    QByteArray m_bytes;
    /// The rate limit: each message moves this on, and it may get only so far ahead of the clock.
    Time m_paidUntil = Time::min();
    Fault m_fault = Fault::None;
};

} // namespace rightwell::net
