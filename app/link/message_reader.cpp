#include "link/message_reader.h"

#include "link/cipher.h"

namespace rightwell::net {

std::optional<LinkMessage> MessageReader::next(Time now, Cipher* cipher) {
    constexpr int longestLine = 2 * longestMessage; // room for the seal and for Base64
    constexpr Time cost = Time(std::chrono::seconds(1)) / messagesASecond;
    const qsizetype end = m_bytes.indexOf('\n');
    if (m_fault != Fault::None || (end < 0 && m_bytes.size() <= longestLine))
        return std::nullopt;
    std::optional<QByteArray> line;
    if (end >= 0) {
        line = cipher ? cipher->open(m_bytes.left(end)) : m_bytes.left(end);
        m_bytes.remove(0, end + 1);
    }
    if (!line) {
        m_fault = Fault::Garbled;
        return std::nullopt;
    }
    m_paidUntil = std::max(m_paidUntil, now) + cost;
    std::optional<LinkMessage> message = decode(*line);
    if (message && m_paidUntil - now <= messagesAtOnce * cost)
        return message;
    m_fault = Fault::BrokeTheRules;
    return std::nullopt;
}

} // namespace rightwell::net
