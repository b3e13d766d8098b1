#include "devices/seats.h"

namespace rightwell {

void Seats::seatTwo(qsizetype pads) {
    using enum Seating;
    const Seating wanted = m_settings.seating;
    const qsizetype needed = wanted == TwoPads ? 2 : wanted == SharedKeys ? 0 : 1;
    if (wanted != Automatic && pads >= needed)
        arrange(wanted);
    else
        arrange(pads >= 2 ? TwoPads : pads == 1 ? PadAndKeys : SharedKeys);
}

void Seats::arrange(std::optional<Seating> seating) {
    if (seating == std::exchange(m_seating, seating))
        return;
    // Otherwise a held button's release could go to the other seat, and leave it stuck.
    m_host.releaseAll();
    m_rival.releaseAll();
}

std::optional<Seats::Binding> Seats::ofKey(quint32 code) {
    const auto indexIn = [code](const auto& keys) -> std::optional<int> {
        const auto found = std::ranges::find(keys, code, &Key::code);
        return code != 0 && found != keys.end() ? std::optional(int(found - keys.begin()))
                                                : std::nullopt;
    };
    const bool shared = m_seating == Seating::SharedKeys;
    if (const auto slot = shared ? indexIn(m_settings.sharedKeys) : std::nullopt)
        return Binding{*slot < sharedActions ? &m_host : &m_rival, Action(*slot % sharedActions)};
    const auto slot = indexIn(m_settings.keys);
    if (!slot || (shared && Action(*slot) < Action::Select))
        return std::nullopt;
    // Pausing, retrying and leaving stay with the host, whoever sits at the keys.
    const bool rivals = m_seating == Seating::PadAndKeys && Action(*slot) < Action::Start;
    return Binding{rivals ? &m_rival : &m_host, Action(*slot)};
}

Controls& Seats::ofPad(qsizetype place) {
    const bool rivals =
        m_seating == Seating::KeysAndPad || (m_seating == Seating::TwoPads && place > 0);
    return rivals ? m_rival : m_host;
}

QString Seats::readyHint(int seat) const {
    if (m_seating == Seating::SharedKeys)
        return m_settings.sharedKeys[seat * sharedActions + int(Action::A)].name;
    if (!m_seating)
        return m_host.hintFor(Action::A);
    const bool atKeys = m_seating == (seat == 0 ? Seating::KeysAndPad : Seating::PadAndKeys);
    return atKeys ? m_settings.keys[int(Action::A)].name : nameOf(Action::A);
}

} // namespace rightwell
