#pragma once

#include "devices/seats.h"

#include <QHash>
#include <QSet>

class QKeyEvent;

namespace rightwell {

/// Filters a window's key events into the controls, by scan code and without the key repeat.
class Keyboard : public QObject {
    Q_OBJECT

public:
    explicit Keyboard(Seats& seats);

    /// While listening, every press goes to `heard` and nowhere else.
    void setListening(bool listening) { m_listening = listening; }
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void heard(const Key& key);
    /// A bound key that menus would not understand by themselves.
    void pressedInMenu(Action action);

private:
    bool press(const QKeyEvent& event, const Key& key, std::optional<Seats::Binding> binding);

    Seats& m_seats;
    Controls& m_controls;
    QSet<quint32> m_repeatable;                 ///< Pressed in a menu, with no game since.
    QHash<quint32, Seats::Binding> m_pressedAs; ///< A key may be rebound while it is down.
    QHash<quint32, quint64> m_releasedAt;       ///< Key events' timestamps, in milliseconds.
    bool m_listening = false;
};

} // namespace rightwell
