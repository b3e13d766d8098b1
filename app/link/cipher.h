#pragma once

#include <QByteArray>

#include <sodium/crypto_secretstream_xchacha20poly1305.h>

#include <optional>

namespace rightwell::net {

/// A key of 32 bytes for one purpose. It tells nothing of `secret`, or of those for other purposes.
QByteArray keyFor(const QByteArray& purpose, const QByteArray& secret);

/// Encrypts both directions of one connection, each as a libsodium secretstream. A record can be
/// opened only if it is unchanged, not repeated, and in order.
class Cipher {
public:
    Cipher(const QByteArray& sendingKey, QByteArray receivingKey);

    /// Gives one line of Base64, with its line feed.
    QByteArray seal(const QByteArray& plain);
    std::optional<QByteArray> open(const QByteArray& line);

private:
    using State = crypto_secretstream_xchacha20poly1305_state;

    State m_sending{};
    QByteArray m_header; ///< The stream's header, until it is sent with the first record.
    QByteArray m_receivingKey;
    std::optional<State> m_receiving;
};

} // namespace rightwell::net
