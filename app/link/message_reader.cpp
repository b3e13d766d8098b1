#include "link/message_reader.h"

namespace rightwell::net {

std::optional<LinkMessage> MessageReader::next(Time now) {
    const qsizetype end = m_bytes.indexOf('\n');
    m_failed = m_failed || (end < 0 && m_bytes.size() > longestMessage);
    if (end < 0 || m_failed)
        return std::nullopt;
    constexpr Time cost = Time(std::chrono::seconds(1)) / messagesASecond;
    m_paidUntil = std::max(m_paidUntil, now) + cost;
    std::optional<LinkMessage> message = decode(m_bytes.left(end));
    m_bytes.remove(0, end + 1);
    m_failed = !message || m_paidUntil - now > messagesAtOnce * cost;
    return m_failed ? std::nullopt : message;
}

} // namespace rightwell::net
