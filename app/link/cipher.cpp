#include "link/cipher.h"

#include "link/sodium_bytes.h"

#include <sodium.h>

#include <utility>

namespace rightwell::net {
namespace {

constexpr qsizetype headerSize = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr qsizetype sealSize = crypto_secretstream_xchacha20poly1305_ABYTES;

} // namespace

QByteArray keyFor(const QByteArray& purpose, const QByteArray& secret) {
    QByteArray key(crypto_secretstream_xchacha20poly1305_KEYBYTES, 0);
    crypto_generichash(toWrite(key), key.size(), toRead(purpose), purpose.size(), toRead(secret),
                       secret.size());
    return key;
}

Cipher::Cipher(const QByteArray& sendingKey, QByteArray receivingKey)
    : m_header(headerSize, 0), m_receivingKey(std::move(receivingKey)) {
    crypto_secretstream_xchacha20poly1305_init_push(&m_sending, toWrite(m_header),
                                                    toRead(sendingKey));
}

QByteArray Cipher::seal(const QByteArray& plain) {
    QByteArray record(plain.size() + sealSize, 0);
    crypto_secretstream_xchacha20poly1305_push(&m_sending, toWrite(record), nullptr, toRead(plain),
                                               plain.size(), nullptr, 0, 0);
    return record.prepend(std::exchange(m_header, {})).toBase64().append('\n');
}

std::optional<QByteArray> Cipher::open(const QByteArray& line) {
    QByteArray record = QByteArray::fromBase64(line);
    if (record.size() < (m_receiving ? 0 : headerSize) + sealSize)
        return std::nullopt;
    if (!m_receiving) {
        crypto_secretstream_xchacha20poly1305_init_pull(&m_receiving.emplace(), toRead(record),
                                                        toRead(m_receivingKey));
        record.remove(0, headerSize);
    }
    QByteArray plain(record.size() - sealSize, 0);
    if (crypto_secretstream_xchacha20poly1305_pull(&*m_receiving, toWrite(plain), nullptr, nullptr,
                                                   toRead(record), record.size(), nullptr, 0) != 0)
        return std::nullopt;
    return plain;
}

} // namespace rightwell::net
