#include "link/discovery.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRegularExpression>

namespace rightwell::net {

QList<QNetworkAddressEntry> likeliestFirst(QList<Network> networks) {
    // These adapters lead only to containers and virtual machines, so they go last.
    static const QRegularExpression inward(
        "^(docker|br-|veth|virbr|lx[cd]br|incusbr|podman|cni|vboxnet|vmnet|VirtualBox|VMware|"
        "vEthernet \\((WSL|Default Switch))");
    networks.removeIf([](const Network& network) {
        const QHostAddress ip = network.entry.ip();
        return ip.isLoopback() || (ip.isLinkLocal() && ip.protocol() == QHostAddress::IPv6Protocol);
    });
    std::ranges::stable_sort(networks, {}, [](const Network& network) {
        return std::tuple(network.adapter.contains(inward),
                          network.entry.ip().protocol() != QHostAddress::IPv4Protocol,
                          network.entry.dnsEligibility() == QNetworkAddressEntry::DnsIneligible);
    });
    QList<QNetworkAddressEntry> entries;
    for (const Network& network : std::as_const(networks))
        entries << network.entry;
    return entries;
}

QList<QNetworkAddressEntry> networksOf(const QHostAddress& own) {
    QList<Network> running;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip() == own)
                return {entry};
            if (adapter.flags().testFlag(QNetworkInterface::IsRunning))
                running << Network{adapter.humanReadableName(), entry};
        }
    }
    const bool isAny = own == QHostAddress::Any;
    QList<QNetworkAddressEntry> networks = likeliestFirst(isAny ? running : QList<Network>());
    if (networks.isEmpty())
        networks.emplace_back().setIp(isAny ? QHostAddress(QHostAddress::LocalHost) : own);
    return networks;
}

Beacon::Beacon(const QHostAddress& own, const Announcement& announcement)
    : m_datagram(encode(announcement)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Only IPv4 has broadcasts.
    m_socket.bind(own == QHostAddress::Any ? QHostAddress(QHostAddress::AnyIPv4) : own);
    for (const QNetworkAddressEntry& network : networksOf(own)) {
        if (network.ip().isLoopback())
            m_destinations << network.ip();
        else if (!network.broadcast().isNull())
            m_destinations << network.broadcast();
    }
}

void Beacon::poll(Time now) {
    if (now < m_next)
        return;
    m_next = now + std::chrono::seconds(1);
    for (const QHostAddress& destination : std::as_const(m_destinations))
        m_socket.writeDatagram(m_datagram, destination, announcementPort);
}

HostFinder::HostFinder(const QHostAddress& own) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // A socket that is bound to one address hears no broadcast.
    m_socket.bind(own.isLoopback() ? own : QHostAddress(QHostAddress::AnyIPv4), announcementPort,
                  QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
}

const QList<HostFinder::Found>& HostFinder::poll(Time now) {
    constexpr int mostDatagrams = 100;
    constexpr qsizetype mostHosts = 20;
    constexpr std::chrono::seconds forgottenAfter{4};
    for (int read = 0; read < mostDatagrams && isListening() && m_socket.hasPendingDatagrams();
         ++read) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(longestMessage);
        const std::optional<LinkMessage> message = decode(datagram.data());
        const auto* host = message ? std::get_if<Announcement>(&*message) : nullptr;
        if (!host)
            continue;
        const Found found{{datagram.senderAddress().toString(), host->port}, *host, now};
        const auto known = std::ranges::find(m_found, found.address, &Found::address);
        if (known != m_found.end())
            *known = found;
        else if (m_found.size() < mostHosts)
            m_found << found;
    }
    m_found.removeIf([&](const Found& found) { return now - found.heardAt > forgottenAfter; });
    return m_found;
}

} // namespace rightwell::net
