#pragma once

#include "link/cipher.h"
#include "link/message_reader.h"

#include <memory>

class QTcpSocket;

namespace rightwell::net {

/// Messages over one TCP connection. No call waits.
class Connection {
public:
    /// Takes over a socket that is connected.
    explicit Connection(QTcpSocket* socket);
    ~Connection();

    /// From now on, every message is sealed.
    void encrypt(Cipher cipher) { m_cipher = std::move(cipher); }
    bool isEncrypted() const { return m_cipher.has_value(); }
    void send(const LinkMessage& message);
    std::optional<LinkMessage> receive(Time now);
    bool isClosed() const;
    MessageReader::Fault fault() const { return m_reader.fault(); }
    bool hasFailed() const { return fault() != MessageReader::Fault::None; }
    /// Leaves the socket open for a moment longer. Closing it while the peer still sends would
    /// reset the connection, and the peer could lose our last messages.
    static void closeGently(std::unique_ptr<Connection> connection);

private:
    std::unique_ptr<QTcpSocket> m_socket;
    MessageReader m_reader;
    std::optional<Cipher> m_cipher;
};

} // namespace rightwell::net
