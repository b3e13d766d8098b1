#include "link/dialler.h"

#include <QNetworkProxy>

namespace rightwell::net {
namespace {

constexpr std::chrono::milliseconds timeBetweenCalls{500};
/// Then we dial afresh: TCP's own retries slow down, and would be late to see an outage end.
constexpr std::chrono::seconds timeToConnect{2};
constexpr std::chrono::seconds timeBetweenLookUps{5};
constexpr int mostOfAFamily = 4;

} // namespace

void Dialler::askSystem(const QString& name, QObject* asker, Answer answer) {
    QHostInfo::lookupHost(name, asker, std::move(answer));
}

Dialler::Dialler(Address host, LookUp lookUp)
    : m_host(std::move(host)), m_lookUp(std::move(lookUp)) {
    if (const QHostAddress number(m_host.host); !number.isNull())
        m_lines.push_back({number});
}

void Dialler::lookUp(Time now) {
    m_nextLookUp = now + timeBetweenLookUps;
    m_lookUp(m_host.host, &m_asker, [this](const QHostInfo& found) {
        if (!m_lines.empty())
            return;
        m_isUnknownName = found.error() == QHostInfo::HostNotFound;
        for (const QHostAddress& address : found.addresses()) {
            const auto familyOf = [](const Line& line) { return line.address.protocol(); };
            if (std::ranges::count(m_lines, address.protocol(), familyOf) < mostOfAFamily)
                m_lines.push_back({address});
        }
    });
}

void Dialler::dial(Line& line, Time now) const {
    line.socket = std::make_unique<QTcpSocket>();
    line.socket->setProxy(QNetworkProxy::NoProxy);
    line.socket->connectToHost(line.address, m_host.port);
    line.dialledAt = now;
}

std::unique_ptr<Connection> Dialler::poll(Time now) {
    if (m_lines.empty() && now >= m_nextLookUp)
        lookUp(now);
    const auto stateOf = [](const Line& line) {
        return line.socket ? line.socket->state() : QTcpSocket::UnconnectedState;
    };
    if (const auto answered = std::ranges::find(m_lines, QTcpSocket::ConnectedState, stateOf);
        answered != m_lines.end()) {
        m_latest = answered->address;
        auto connection = std::make_unique<Connection>(answered->socket.release());
        for (Line& line : m_lines)
            line.socket.reset();
        return connection;
    }
    for (Line& line : m_lines) {
        const bool hasFailed = stateOf(line) == QTcpSocket::UnconnectedState;
        if (!line.dialledAt ||
            now - *line.dialledAt > (hasFailed ? timeBetweenCalls : timeToConnect))
            dial(line, now);
    }
    return nullptr;
}

void Dialler::keepToLatest() {
    std::erase_if(m_lines, [this](const Line& line) { return line.address != m_latest; });
}

} // namespace rightwell::net
