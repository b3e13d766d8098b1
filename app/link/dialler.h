#pragma once

#include "link/address.h"
#include "link/connection.h"

#include <QHostInfo>
#include <QTcpSocket>

#include <functional>

namespace rightwell::net {

/// Gets a connection to a host. It tries all of a name's addresses at once, so that one which
/// drops packets holds up nothing.
class Dialler {
public:
    using Answer = std::function<void(const QHostInfo&)>;
    /// Asks for a name's addresses. It does not answer once `asker` is gone.
    using LookUp = std::function<void(const QString& name, QObject* asker, Answer answer)>;
    static void askSystem(const QString& name, QObject* asker, Answer answer);

    Dialler(Address host, LookUp lookUp);

    /// Goes on trying. Null until an address has answered.
    std::unique_ptr<Connection> poll(Time now);
    /// From now on, calls only the address of the latest connection.
    void keepToLatest();
    bool isUnknownName() const { return m_isUnknownName; }
    void hangUp() { m_lines.clear(); }

private:
    struct Line {
        QHostAddress address;
        std::unique_ptr<QTcpSocket> socket = {};
        std::optional<Time> dialledAt = {};
    };

    void lookUp(Time now);
    void dial(Line& line, Time now) const;

    Address m_host;
    LookUp m_lookUp;
    QObject m_asker;
    Time m_nextLookUp = Time::min();
    bool m_isUnknownName = false;
    std::vector<Line> m_lines;
    QHostAddress m_latest;
};

} // namespace rightwell::net
