#include "devices/gamepads.h"

#include "devices/pad_layouts.h"
#include "platform/pad_hints.h"
#include "text/logging.h"

#include <QRegularExpression>

#include <SDL.h>

namespace rightwell {
namespace {

// An axis must come well back before it counts as released, so jitter cannot break a hold.
constexpr int axisPressed = 18000;
constexpr int axisReleased = 10000;

QString sdlMappingOf(int deviceIndex) {
    const std::unique_ptr<char, decltype(&SDL_free)> text(
        SDL_GameControllerMappingForDeviceIndex(deviceIndex), SDL_free);
    return QString::fromUtf8(text.get());
}

} // namespace

Gamepads::Gamepads(const Settings& settings, Seats& seats) : m_settings(settings), m_seats(seats) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    setPlatformPadHints();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SDL would take SIGTERM from us
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Buttons by their place, as sdl2-compat always names them. SDL2 would go by Nintendo's labels.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    SDL_SetMainReady();
    m_started = m_started || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    poll();
}

void Gamepads::poll() {
    if (!m_started)
        return;
    // Handling a press may open a dialog, and not return until that closes. So the timer is started
    // first: it calls this again meanwhile, and the nested call takes the remaining events in
    // order.
    schedulePoll();
    SDL_PumpEvents(); // SDL_PollEvent would skip this in a nested call
    SDL_Event event;
    while (!m_changes.isEmpty() ||
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (m_changes.isEmpty()) {
            handle(event);
        } else {
            const Change change = m_changes.takeFirst();
            set(change.instance, change.input, change.active);
        }
    }
    schedulePoll();
    emit polled();
}

void Gamepads::schedulePoll() {
    // Some systems give SDL only a pad's present state, so a tap between two polls would be lost.
    using namespace std::chrono_literals;
    const bool playing = m_measuring || (m_focused && m_seats.host().inGame());
    m_timer.start(m_pads.isEmpty() ? 250ms : playing ? 2ms : 10ms);
}

void Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED: open(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED: close(event.jdevice.which); break;
    case SDL_JOYAXISMOTION: moveAxis(event.jaxis.which, event.jaxis.axis, event.jaxis.value); break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        m_changes.append({event.jbutton.which, QString("b%1").arg(event.jbutton.button),
                          event.jbutton.state == SDL_PRESSED});
        break;
    case SDL_JOYHATMOTION:
        for (const int direction : {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT})
            m_changes.append({event.jhat.which,
                              QString("h%1.%2").arg(event.jhat.hat).arg(direction),
                              (event.jhat.value & direction) != 0});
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
                   takePlace(guid.data() + QString::fromUtf8(SDL_JoystickGetSerial(joystick))),
                   layoutsOf(sdlMappingOf(deviceIndex)),
                   {},
                   {}});
    qCDebug(logDevices) << "pad" << m_pads.last().name << guid.data() << "has"
                        << m_pads.last().layouts.size() << "likely layouts";
    emit pluggedIn(guid.data());
}

qsizetype Gamepads::takePlace(const QString& identity) {
    // A pad gets its own old place back, or else the first free one.
    for (const bool own : {true, false}) {
        for (qsizetype place = 0; place < m_places.size(); ++place) {
            if (std::ranges::count(m_pads, place, &Pad::place) == 0 &&
                (!own || m_places[place] == identity)) {
                m_places[place] = identity;
                return place;
            }
        }
    }
    m_places << identity;
    return m_places.size() - 1;
}

void Gamepads::seatTwo() {
    // With two pads plugged in, the places kept for unplugged ones are given up.
    for (qsizetype place = m_places.size() - 1; place >= 0 && m_pads.size() >= 2; --place) {
        if (std::ranges::count(m_pads, place, &Pad::place) > 0)
            continue;
        m_places.removeAt(place);
        for (Pad& pad : m_pads)
            pad.place -= int(pad.place > place);
    }
    m_seats.seatTwo(m_pads.size());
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
        else
            pad->resting.remove(input); // SDL can mistake a first press for the rest position
        m_changes.append(
            {instance, input,
             sign * value > (pad->active.contains(input) ? axisReleased : axisPressed)});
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
    if (active && m_focused)
        emit touched();
    if (active && (!m_focused || m_listening)) {
        if (m_focused && !pad->resting.contains(input))
            emit heard(pad->guid, input);
        return;
    }
    // An unconfirmed pad's d-pad may be acting as a stick, so prefer the layouts with this input.
    if (active && pad->active.size() == 1)
        std::stable_partition(
            pad->layouts.begin(), pad->layouts.end(),
            [&input](const PadMap& layout) { return std::ranges::count(layout, input) > 0; });
    const PadMap map = mapOf(*pad).value_or(PadMap{});
    const auto seatOf = [this](const Pad& any) { return &m_seats.ofPad(any.place); };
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
    if (m_settings.pads.contains(pad.guid))
        return m_settings.pads[pad.guid];
    return pad.layouts.isEmpty() ? std::nullopt : std::optional(pad.layouts.first());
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
