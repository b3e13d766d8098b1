#pragma once

#include "link/messages.h"

#include <chrono>

namespace rightwell::net {

/// Of a steady clock.
using Time = std::chrono::nanoseconds;

/// Cuts a peer's bytes into messages, and holds the peer to the limits on size and rate.
class MessageReader {
public:
    static constexpr int messagesASecond = 300;
    /// Enough for all the frames that were played during the longest drop.
    static constexpr int messagesAtOnce = 5000;

    void add(const QByteArray& bytes) { m_bytes += bytes; }
    /// None if no whole message is there, and from the first bad one on.
    std::optional<LinkMessage> next(Time now);
    /// Whether the peer has sent something too long, too often or without sense.
    bool hasFailed() const { return m_failed; }
    bool hasLine() const { return m_bytes.contains('\n'); }

private:
    QByteArray m_bytes;
    Time m_paidUntil = Time::min(); ///< Each message costs some time, and only so much is owed.
    bool m_failed = false;
};

} // namespace rightwell::net
