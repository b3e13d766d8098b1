#pragma once

#include <QHostAddress>
#include <QString>

#include <optional>

class QRandomGenerator;

namespace rightwell::net {

/// Where a host listens.
struct Address {
    static constexpr quint16 usualPort = 47016;

    /// Reads `HOST:PORT`, `[IPV6]:PORT`, or just a name or an address. None for anything else.
    static std::optional<Address> from(const QString& text);
    /// The same for a host's own address, which has to be a number or `localhost`.
    static std::optional<Address> toListenOn(const QString& text);
    QString text() const;
    /// What to listen on. "Any address" of either family means those of both.
    QHostAddress toBind() const;

    QString host = "0.0.0.0"; ///< The default means every address of this computer.
    quint16 port = usualPort;
    bool operator==(const Address&) const = default;
};

inline constexpr int longestCode = 32;
/// Six letters and digits that are hard to mistake for each other.
QString drawCode(QRandomGenerator& random);
/// A typed code in upper case, without spaces. None if it is empty or too long.
std::optional<QString> codeFrom(const QString& text);

} // namespace rightwell::net
