#pragma once

#include "link/message_reader.h"

#include <memory>

class QTcpSocket;

namespace rightwell::net {

/// Messages over one TCP connection. No call waits.
class Connection {
public:
    /// Takes over a socket that is connected, or on its way to being so.
    explicit Connection(QTcpSocket* socket);
    ~Connection();

    void send(const LinkMessage& message);
    std::optional<LinkMessage> receive(Time now);
    bool isClosed() const;
    bool hasFailed() const { return m_reader.hasFailed(); }
    /// Leaves the socket open for a moment longer. Closing it while the peer still sends would
    /// reset the connection, and the peer could lose our last messages.
    static void closeGently(std::unique_ptr<Connection> connection);

private:
    std::unique_ptr<QTcpSocket> m_socket;
    MessageReader m_reader;
};

} // namespace rightwell::net
