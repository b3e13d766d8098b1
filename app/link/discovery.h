#pragma once

#include "link/address.h"
#include "link/message_reader.h"

#include <QNetworkAddressEntry>
#include <QUdpSocket>

/// Finding a host on the local network. The host speaks and the guest only listens, so a host never
/// answers a stranger's datagram.
namespace rightwell::net {

inline constexpr quint16 announcementPort = 47017;

/// One address of this machine.
struct Network {
    QString adapter; ///< As the system shows it.
    QNetworkAddressEntry entry;
};

/// The addresses at which a friend could reach us, the likeliest first.
QList<QNetworkAddressEntry> likeliestFirst(QList<Network> networks);
/// The addresses at which somebody who listens on `own` can be reached; at least one.
QList<QNetworkAddressEntry> networksOf(const QHostAddress& own);

/// Announces a host once a second, on the networks that it listens on and on no others.
class Beacon {
public:
    Beacon(const QHostAddress& own, const Announcement& announcement);
    void poll(Time now);

private:
    QUdpSocket m_socket;
    QList<QHostAddress> m_destinations;
    QByteArray m_datagram;
    Time m_next = Time::min();
};

/// Keeps a list of the hosts that have announced themselves in the last few seconds.
class HostFinder {
public:
    struct Found {
        Address address;
        Announcement host;
        Time heardAt{};
    };

    /// With a loopback address for `own`, it hears this machine alone.
    explicit HostFinder(const QHostAddress& own);
    bool isListening() const { return m_socket.state() == QUdpSocket::BoundState; }
    const QList<Found>& poll(Time now);

private:
    QUdpSocket m_socket;
    QList<Found> m_found;
};

} // namespace rightwell::net
