#include "support/relay.h"

#include <QNetworkProxy>

namespace rightwell::testing {

Relay::Relay(quint16 hostPort, std::uint32_t seed) : m_hostPort(hostPort), m_random(seed) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(QHostAddress::LocalHost))
        throw std::runtime_error("the relay cannot listen");
}

void Relay::cutUntil(net::Time time, bool isSilent) {
    m_cutUntil = time;
    for (Line& line : m_lines)
        line.isCut = true;
    if (!isSilent)
        m_lines.clear();
}

void Relay::poll(net::Time now) {
    while (QTcpSocket* guest = m_server.nextPendingConnection()) {
        Line& line = m_lines.emplace_back();
        guest->setParent(nullptr);
        line.ways[0].from.reset(guest);
        line.ways[1].from = std::make_unique<QTcpSocket>();
        line.isCut = now < m_cutUntil;
        if (line.isCut)
            continue;
        QTcpSocket& host = *line.ways[1].from;
        host.setProxy(QNetworkProxy::NoProxy);
        host.connectToHost(QHostAddress::LocalHost, m_hostPort);
        host.waitForConnected();
        for (QTcpSocket* socket : {guest, &host})
            socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    }
    for (Line& line : m_lines) {
        for (const int side : {0, 1}) {
            if (!line.isCut)
                pass(line, side, now);
        }
    }
}

void Relay::pass(Line& line, int side, net::Time now) {
    Way& way = line.ways[side];
    QTcpSocket& to = *line.ways[1 - side].from;
    if (way.from->bytesAvailable() > 0) {
        QByteArray bytes = way.from->readAll();
        if (meddle)
            meddle(bytes, side == 0);
        way.queue.emplace_back(now + std::chrono::milliseconds(100 + m_random() % 101), bytes);
    }
    if (to.state() != QTcpSocket::ConnectedState)
        return;
    for (; !way.queue.empty() && std::max(way.queue.front().first, m_stalledUntil) <= now;
         way.queue.pop_front())
        to.write(way.queue.front().second);
    to.flush();
    if (way.queue.empty() && way.from->state() == QTcpSocket::UnconnectedState)
        to.disconnectFromHost();
}

} // namespace rightwell::testing
