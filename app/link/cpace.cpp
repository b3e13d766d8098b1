#include "link/cpace.h"

#include "link/sodium_bytes.h"

#include <sodium.h>

#include <stdexcept>

namespace rightwell::net {
namespace {

constexpr const char* domain = "CPaceRistretto255";
constexpr qsizetype hashBlockSize = 128;

void startSodium() {
    if (sodium_init() < 0)
        throw std::runtime_error("libsodium cannot start");
}

/// Each part after its length, in LEB128. The draft calls it lv_cat.
QByteArray withLengths(std::initializer_list<QByteArray> parts) {
    QByteArray joined;
    for (const QByteArray& part : parts) {
        qsizetype length = part.size();
        for (; length >= 0x80; length >>= 7)
            joined += char(0x80 | (length & 0x7F));
        joined += char(length);
        joined += part;
    }
    return joined;
}

QByteArray sha512(const QByteArray& bytes) {
    QByteArray hash(crypto_hash_sha512_BYTES, 0);
    crypto_hash_sha512(toWrite(hash), toRead(bytes), bytes.size());
    return hash;
}

/// None for a point that is badly encoded, or if the product is the neutral element.
std::optional<QByteArray> multiply(const QByteArray& scalar, const QByteArray& point) {
    QByteArray product(crypto_scalarmult_ristretto255_BYTES, 0);
    if (point.size() != product.size() ||
        crypto_scalarmult_ristretto255(toWrite(product), toRead(scalar), toRead(point)) != 0)
        return std::nullopt;
    return product;
}

} // namespace

QByteArray randomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, 0);
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

QByteArray CPace::randomScalar() {
    startSodium();
    QByteArray scalar(crypto_core_ristretto255_SCALARBYTES, 0);
    crypto_core_ristretto255_scalar_random(toWrite(scalar));
    return scalar;
}

CPace::CPace(const QByteArray& password, const QByteArray& channel, const QByteArray& session,
             QByteArray scalar)
    : m_session(session), m_scalar(std::move(scalar)) {
    const QByteArray padding(
        std::max<qsizetype>(0, hashBlockSize - withLengths({domain, password}).size() - 1), 0);
    const QByteArray hash = sha512(withLengths({domain, password, padding, channel, session}));
    QByteArray generator(crypto_core_ristretto255_BYTES, 0);
    crypto_core_ristretto255_from_hash(toWrite(generator), toRead(hash));
    m_point = multiply(m_scalar, generator).value_or(QByteArray());
}

std::optional<QByteArray> CPace::key(const Share& initiator, const Share& responder) const {
    const std::optional<QByteArray> shared =
        multiply(m_scalar, initiator.point == m_point ? responder.point : initiator.point);
    if (!shared)
        return std::nullopt;
    return sha512(withLengths({QByteArray(domain) + "_ISK", m_session, *shared, initiator.point,
                               initiator.data, responder.point, responder.data}));
}

} // namespace rightwell::net
