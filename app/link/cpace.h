#pragma once

#include <QByteArray>

#include <optional>

namespace rightwell::net {

/// From the system's generator, and so fit for a secret.
QByteArray randomBytes(qsizetype count);

/// One side of CPace, over ristretto255 and SHA-512, as in the CFRG's draft-irtf-cfrg-cpace. Two
/// sides that know the same password come to the same key. One that does not learns only that its
/// one guess was wrong, so a short password is enough.
class CPace {
public:
    /// What one side sends. `data` is public, and the key depends on it.
    struct Share {
        QByteArray point;
        QByteArray data;
    };

    /// Only a test gives `scalar`.
    CPace(const QByteArray& password, const QByteArray& channel, const QByteArray& session,
          QByteArray scalar = randomScalar());

    const QByteArray& point() const { return m_point; }
    /// The 64 bytes that the draft calls ISK. One of the shares is our own. None if the other's
    /// point is not valid.
    std::optional<QByteArray> key(const Share& initiator, const Share& responder) const;

private:
    static QByteArray randomScalar();

    QByteArray m_session;
    QByteArray m_scalar;
    QByteArray m_point;
};

} // namespace rightwell::net
