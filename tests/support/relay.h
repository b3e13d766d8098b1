#pragma once

#include "link/message_reader.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <functional>
#include <list>
#include <random>

namespace rightwell::testing {

/// A bad network between a guest and a host, on the loopback interface and on the test's clock.
/// Each way it delays by 150 ms, give or take 50.
class Relay {
public:
    Relay(quint16 hostPort, std::uint32_t seed);

    quint16 port() const { return m_server.serverPort(); }
    /// Passes on what is due.
    void poll(net::Time now);
    /// Holds everything back, and loses nothing.
    void stallUntil(net::Time time) { m_stalledUntil = time; }
    /// Loses what is on its way, and every connection that is made before `time`. A silent cut
    /// leaves the sockets open, as a pulled cable does.
    void cutUntil(net::Time time, bool isSilent);

    /// Is shown all bytes on their way, and may change them.
    std::function<void(QByteArray& bytes, bool isFromGuest)> meddle = {};

private:
    struct Way {
        std::unique_ptr<QTcpSocket> from;
        std::deque<std::pair<net::Time, QByteArray>> queue = {};
    };
    struct Line {
        std::array<Way, 2> ways;
        bool isCut = false;
    };

    void pass(Line& line, int side, net::Time now);

    QTcpServer m_server;
    quint16 m_hostPort;
    std::mt19937 m_random;
    std::list<Line> m_lines;
    net::Time m_stalledUntil{};
    net::Time m_cutUntil{};
};

} // namespace rightwell::testing
