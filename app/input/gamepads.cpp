#include "input/gamepads.h"

#include <QRegularExpression>

#include <SDL.h>

namespace rightwell {
namespace {

// An axis must come well back before it counts as released, so jitter cannot break a hold.
constexpr int axisPressed = 18000;
constexpr int axisReleased = 10000;

std::optional<PadMap> mapFromSdl(int deviceIndex) {
    char* text = SDL_GameControllerMappingForDeviceIndex(deviceIndex);
    QHash<QString, QString> inputs;
    for (const QString& item : QString::fromUtf8(text).split(','))
        inputs[item.section(':', 0, 0)] = item.section(':', 1);
    SDL_free(text);
    // Retro pads often report their d-pad as the left stick.
    const auto direction = [&inputs](const char* dpad, char sign, const char* stick) {
        const QString axis = inputs.value(stick);
        return inputs.value(dpad,
                            axis.startsWith('a') && !axis.endsWith('~') ? sign + axis : QString());
    };
    // SDL names buttons by their place on an Xbox pad, where A is to the left of B.
    const PadMap map{direction("dpup", '-', "lefty"),
                     direction("dpdown", '+', "lefty"),
                     direction("dpleft", '-', "leftx"),
                     direction("dpright", '+', "leftx"),
                     inputs.value("b"),
                     inputs.value("a"),
                     inputs.value("back"),
                     inputs.value("start")};
    const bool complete =
        std::none_of(map.begin(), map.begin() + int(Action::Retry), std::mem_fn(&QString::isEmpty));
    return complete ? std::optional(map) : std::nullopt;
}

} // namespace

Gamepads::Gamepads(const Settings& settings, Seats& seats) : m_settings(settings), m_seats(seats) {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SDL would take SIGTERM from us
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetMainReady();
    m_started = m_started || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    poll();
}

void Gamepads::poll() {
    if (!m_started || std::exchange(m_polling, true))
        return;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        handle(event);
    m_polling = false;
    // A game polls before each frame, which keeps putting this off.
    m_timer.start(m_pads.isEmpty() ? 250 : 25);
}

void Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED: open(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED: close(event.jdevice.which); break;
    case SDL_JOYAXISMOTION: moveAxis(event.jaxis.which, event.jaxis.axis, event.jaxis.value); break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        set(event.jbutton.which, QString("b%1").arg(event.jbutton.button),
            event.jbutton.state == SDL_PRESSED);
        break;
    case SDL_JOYHATMOTION:
        for (const int direction : {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT})
            set(event.jhat.which, QString("h%1.%2").arg(event.jhat.hat).arg(direction),
                (event.jhat.value & direction) != 0);
        break;
    default: break;
    }
}

void Gamepads::open(int deviceIndex) {
    SDL_Joystick* joystick = SDL_JoystickOpen(deviceIndex);
    if (!joystick ||
        std::ranges::count(m_pads, SDL_JoystickInstanceID(joystick), &Pad::instance) > 0)
        return;
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
    m_pads.append({SDL_JoystickInstanceID(joystick),
                   guid.data(),
                   QString::fromUtf8(SDL_JoystickName(joystick)).simplified(),
                   mapFromSdl(deviceIndex),
                   {},
                   {}});
    emit pluggedIn(guid.data());
}

void Gamepads::close(int instance) {
    const auto pad = std::ranges::find(m_pads, instance, &Pad::instance);
    if (pad == m_pads.end())
        return;
    for (const QString& input : pad->active.values())
        set(instance, input, false);
    m_pads.erase(pad);
    SDL_JoystickClose(SDL_JoystickFromInstanceID(instance));
    emit unplugged();
}

void Gamepads::moveAxis(int instance, int axis, int value) {
    const auto pad = std::ranges::find(m_pads, instance, &Pad::instance);
    if (pad == m_pads.end())
        return;
    Sint16 untouched = 0;
    SDL_JoystickGetAxisInitialState(SDL_JoystickFromInstanceID(instance), axis, &untouched);
    for (const int sign : {-1, 1}) {
        const QString input = QString(sign < 0 ? "-a%1" : "+a%1").arg(axis);
        if (sign * untouched > axisPressed)
            pad->resting.insert(input);
        set(instance, input,
            sign * value > (pad->active.contains(input) ? axisReleased : axisPressed));
    }
}

void Gamepads::set(int instance, const QString& input, bool active) {
    const auto pad = std::ranges::find(m_pads, instance, &Pad::instance);
    if (pad == m_pads.end() || pad->active.contains(input) == active)
        return;
    if (active)
        pad->active.insert(input);
    else
        pad->active.remove(input);
    if (active && (!m_focused || m_listening)) {
        if (m_focused && !pad->resting.contains(input))
            emit heard(pad->guid, input);
        return;
    }
    const PadMap map = mapOf(*pad).value_or(PadMap{});
    const auto seatOf = [this](const Pad& any) {
        return &m_seats.ofPad(&any - m_pads.constData());
    };
    Controls* seat = seatOf(*pad);
    for (int action = 0; action < actionCount; ++action) {
        const auto holdsIt = [&](const Pad& any) {
            return seatOf(any) == seat &&
                   any.active.contains(mapOf(any).value_or(PadMap{})[action]);
        };
        if (map[action] == input)
            seat->set(Device::Pad, Action(action), std::ranges::any_of(m_pads, holdsIt));
    }
}

std::optional<PadMap> Gamepads::mapOf(const Pad& pad) const {
    return m_settings.pads.contains(pad.guid) ? m_settings.pads[pad.guid] : pad.sdlMap;
}

QString Gamepads::describe(const QString& input) {
    static const QRegularExpression form(R"(^([+-]?)([abh])(\d+)(?:\.(\d+))?$)");
    const QRegularExpressionMatch parts = form.match(input);
    const int number = parts.captured(3).toInt() + 1;
    if (parts.captured(2) == "b")
        return tr("button %1").arg(number);
    if (parts.captured(2) == "a")
        return tr("axis %1%2").arg(number).arg(parts.captured(1));
    const QHash<int, QString> hats{{SDL_HAT_UP, tr("hat up")},
                                   {SDL_HAT_RIGHT, tr("hat right")},
                                   {SDL_HAT_DOWN, tr("hat down")},
                                   {SDL_HAT_LEFT, tr("hat left")}};
    return hats.value(parts.captured(4).toInt(), tr("none"));
}

} // namespace rightwell
