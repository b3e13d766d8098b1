#include "link/connection.h"

#include <QCoreApplication>
#include <QTcpSocket>
#include <QTimer>

namespace rightwell::net {
namespace {

constexpr qint64 mostBytesUnread = 65'536;
constexpr qint64 mostBytesUnsent = 1'000'000;

} // namespace

Connection::Connection(QTcpSocket* socket) : m_socket(socket) {
    socket->setParent(nullptr);
    socket->setReadBufferSize(mostBytesUnread);
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1); // each frame goes at once
}

Connection::~Connection() = default;

void Connection::send(const LinkMessage& message) {
    if (m_socket->bytesToWrite() > mostBytesUnsent)
        m_socket->abort();
    if (isClosed())
        return;
    m_socket->write(m_cipher ? m_cipher->seal(encode(message)) : encode(message));
    if (m_socket->state() == QTcpSocket::ConnectedState)
        m_socket->flush();
}

std::optional<LinkMessage> Connection::receive(Time now) {
    if (!m_reader.hasLine() && !hasFailed() && m_socket->bytesAvailable() > 0)
        m_reader.add(m_socket->readAll());
    return m_reader.next(now, m_cipher ? &*m_cipher : nullptr);
}

bool Connection::isClosed() const {
    return m_socket->state() == QTcpSocket::UnconnectedState;
}

void Connection::closeGently(std::unique_ptr<Connection> connection) {
    if (connection->isClosed())
        return;
    QTcpSocket* socket = connection->m_socket.release();
    socket->setParent(QCoreApplication::instance());
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QTimer::singleShot(std::chrono::seconds(2), socket, &QObject::deleteLater);
}

} // namespace rightwell::net
