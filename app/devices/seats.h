#pragma once

#include "devices/controls.h"

namespace rightwell {

/// Assigns the keyboard and the pads to the players. The host is the first player, and has all of
/// them except in a match between two people at this computer.
class Seats {
public:
    Seats(const Settings& settings, Controls& host)
        : m_settings(settings), m_host(host), m_rival(settings, /*takesGoofyFoot=*/false) {}

    Controls& host() { return m_host; }
    Controls& rival() { return m_rival; }
    std::optional<Seating> seating() const { return m_seating; }

    /// Seats two players as the settings say, given how many pads there are.
    void seatTwo(qsizetype pads);
    void seatOne() { arrange(std::nullopt); }

    struct Binding {
        Controls* controls = nullptr;
        Action action = Action::Up;
    };
    std::optional<Binding> ofKey(quint32 code);
    /// Of two pads, the one in place 0 is the host's.
    Controls& ofPad(qsizetype place);
    /// The key or button with which a player says "ready".
    QString readyHint(int seat) const;

private:
    void arrange(std::optional<Seating> seating);

    const Settings& m_settings;
    Controls& m_host;
    Controls m_rival;
    std::optional<Seating> m_seating;
};

} // namespace rightwell
