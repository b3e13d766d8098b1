#include "input/controls.h"

namespace rightwell {

QString nameOf(Action action) {
    return std::array{Controls::tr("Up"),     Controls::tr("Down"),  Controls::tr("Left"),
                      Controls::tr("Right"),  Controls::tr("A"),     Controls::tr("B"),
                      Controls::tr("Select"), Controls::tr("Start"), Controls::tr("Retry"),
                      Controls::tr("Back")}[std::size_t(action)];
}

void Controls::set(Device device, Action action, bool down) {
    if (m_settings.goofyFoot)
        action = goofy(action);
    DeviceState& state = m_devices[std::size_t(device)];
    if (state.down.has(action) == down)
        return;
    if (!down) {
        state.down.remove(action);
        emit released(action);
        return;
    }
    state.down.add(action);
    state.tapped.add(action);
    state.newer.remove(goofy(action));
    state.newer.add(action);
    m_swallowed.remove(action);
    m_lastDevice = device;
    // Asked first, since this very press may end the game.
    const bool forMenu = !m_inGame && device == Device::Pad;
    emit pressed(action, device);
    if (forMenu && !m_inGame)
        emit pressedInMenu(action);
}

void Controls::releaseAll() {
    const Actions down = m_devices[0].down | m_devices[1].down;
    m_devices = {};
    for (int i = 0; i < actionCount; ++i) {
        if (down.has(Action(i)))
            emit released(Action(i));
    }
}

bool Controls::isDown(Action action) const {
    return m_devices[0].down.has(action) || m_devices[1].down.has(action);
}

Buttons Controls::buttons(bool withTaps) const {
    Buttons buttons;
    for (const DeviceState& state : m_devices) {
        const Actions down =
            (withTaps ? state.down | state.tapped : state.down).without(m_swallowed);
        for (int i = 0; i <= int(Action::Start); ++i) {
            // A d-pad cannot hold opposite directions, so of two the newer wins.
            const auto action = Action(i);
            const bool overruled =
                action <= Action::Right && down.has(goofy(action)) && !state.newer.has(action);
            if (down.has(action) && !overruled)
                buttons.add(Button(i));
        }
    }
    return buttons;
}

Buttons Controls::sample(bool keepShortTaps) {
    const Buttons result = buttons(keepShortTaps);
    for (DeviceState& state : m_devices)
        state.tapped = {};
    return result;
}

void Controls::swallow(Action action) {
    m_swallowed.add(action);
}

void Controls::setInGame(bool inGame) {
    m_inGame = inGame;
    if (inGame)
        emit takenByGame();
}

QString Controls::hintFor(Action action) const {
    if (m_lastDevice == Device::Keyboard)
        return m_settings.keys[std::size_t(m_settings.goofyFoot ? goofy(action) : action)].name;
    if (action == Action::Retry)
        return nameOf(Action::Select) + '+' + nameOf(Action::A);
    if (action == Action::Back)
        return nameOf(Action::Select) + '+' + nameOf(Action::B);
    return nameOf(action);
}

} // namespace rightwell
