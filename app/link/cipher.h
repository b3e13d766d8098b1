#pragma once

#include <QByteArray>

#include <sodium/crypto_secretstream_xchacha20poly1305.h>

#include <optional>

namespace rightwell::net {

/// A key of 32 bytes for one purpose. It tells nothing of `secret`, or of those for other purposes.
QByteArray keyFor(const QByteArray& purpose, const QByteArray& secret);

/// Both directions of one connection, each a secretstream of libsodium's. A record opens only
/// unchanged, once, and in its place.
class Cipher {
public:
    Cipher(const QByteArray& sendingKey, QByteArray receivingKey);

    /// Gives one line of Base64, with its line feed.
    QByteArray seal(const QByteArray& plain);
    std::optional<QByteArray> open(const QByteArray& line);

private:
    using State = crypto_secretstream_xchacha20poly1305_state;

    State m_sending{};
    QByteArray m_header; ///< Until the first record has taken it along.
    QByteArray m_receivingKey;
    std::optional<State> m_receiving;
};

} // namespace rightwell::net
