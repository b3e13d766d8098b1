#include "player/handling.h"

#include "nes/rules.h"

#include <span>

namespace rightwell::coach {
namespace {

constexpr Buttons steering{Button::Left, Button::Right, Button::A, Button::B};
/// Timing is not to blame for a press that was off by more frames than these.
constexpr int mostLateness = 20;
constexpr int mostMistiming = 12;

/// Plays one piece by the plain rules. `watch` is given each frame's position before and state
/// after. When the buttons run out, none is held.
template <class Watch>
nes::Position steer(nes::State state, std::span<const Buttons> inputs, Watch watch) {
    nes::Seams cartridge;
    for (std::size_t frame = 0; state.phase == nes::Phase::Control; ++frame) {
        const nes::Position before = state.position;
        nes::step(state, frame < inputs.size() ? inputs[frame] : Buttons{}, cartridge);
        watch(before, state);
    }
    return state.position;
}

void addPlace(std::vector<nes::Position>& places, const nes::State& start,
              std::span<const Buttons> inputs) {
    const nes::Position place = steer(start, inputs, [](const auto&, const auto&) {});
    if (std::ranges::count(places, place) == 0)
        places.push_back(place);
}

/// The steering buttons that went down on a frame.
Buttons pressedOn(const Handling& handling, int frame) {
    const Buttons before = frame == 0 ? handling.atSpawn.held : handling.inputs[frame - 1];
    return handling.inputs[frame].without(before) & steering;
}

} // namespace

std::vector<int> Handling::pressesOf(Buttons button) const {
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(inputs); ++frame) {
        if ((pressedOn(*this, frame) & button).any())
            frames.push_back(frame);
    }
    return frames;
}

Buttons Handling::wanted() const {
    Buttons directions;
    steer(atSpawn, inputs, [&directions](const nes::Position& before, const nes::State& after) {
        const Buttons way = after.held & sideways;
        // A shift that fails leaves DAS full.
        const bool blocked = !after.events.has(Event::Moved) &&
                             after.das == after.tunables.dasDelay &&
                             nes::Board{}.fits(before.moved(way.has(Button::Right) ? 1 : -1, 0));
        if (blocked || after.phase != nes::Phase::Control)
            directions = directions | way;
    });
    return directions;
}

std::optional<int> Handling::correctedAt() const {
    constexpr int settled = 10;
    std::optional<int> corrected;
    int frame = 0;
    int lastMove = 0;
    steer(atSpawn, inputs, [&](const nes::Position& /*before*/, const nes::State& after) {
        ++frame;
        if (!after.events.has(Event::Moved) && !after.events.has(Event::Rotated))
            return;
        const bool inTheOpen = after.board.fits(after.position.moved(0, 2));
        if ((after.pressed & steering).any() && inTheOpen && lastMove > 0 &&
            frame - lastMove >= settled && !corrected)
            corrected = frame;
        lastMove = frame;
    });
    return corrected;
}

nes::Position Handling::placeIfUnhindered() const {
    constexpr int longestTap = 8;
    int frame = 0;
    int columns = 0;
    int turns = 0;
    const auto isTap = [&](Buttons way) {
        const auto held = std::span(inputs).subspan(std::size_t(frame));
        const auto release =
            std::ranges::find_if(held, [way](Buttons later) { return !(later & way).any(); });
        return release != held.end() && release - held.begin() <= longestTap;
    };
    const nes::Position place =
        steer(atSpawn, inputs, [&](const nes::Position&, const nes::State& after) {
            // A press that works makes up for those of its kind that did not.
            const Buttons way = after.pressed & sideways;
            if (after.events.has(Event::Moved))
                columns = 0;
            else if (way.any() && !after.held.has(Button::Down) && isTap(way))
                columns += way.has(Button::Right) ? 1 : -1;
            if (after.events.has(Event::Rotated))
                turns = 0;
            else
                turns += int(after.pressed.has(Button::A)) - int(after.pressed.has(Button::B));
            ++frame;
        });
    nes::Position meant = place;
    for (; turns != 0; turns -= turns > 0 ? 1 : -1)
        meant = meant.turned(turns > 0 ? 1 : -1);
    meant.y = 2;
    // The wall is no hindrance.
    for (const int way = columns > 0 ? 1 : -1;
         columns != 0 && nes::Board{}.fits(meant.moved(way, 0)); columns -= way)
        meant = meant.moved(way, 0);
    return meant;
}

std::vector<nes::Position> Handling::placesIfCharged() const {
    std::vector<nes::Position> places;
    nes::State start = atSpawn;
    for (start.das = nes::timingOf(start.region).dasRestart; start.das <= start.tunables.dasDelay;
         ++start.das)
        addPlace(places, start, inputs);
    return places;
}

std::vector<nes::Position> Handling::placesIfSooner() const {
    std::vector<nes::Position> places;
    int idle = 0;
    while (idle < std::ssize(inputs) && !pressedOn(*this, idle).any())
        ++idle;
    // A direction that was held from before the spawn was not begun late.
    if (idle == std::ssize(inputs) || (atSpawn.held & inputs.front() & sideways).any())
        return places;
    nes::State start = atSpawn;
    start.held = {};
    for (int sooner = 1; sooner <= std::min(idle, mostLateness); ++sooner)
        addPlace(places, start, std::span(inputs).subspan(std::size_t(sooner)));
    // A direction that goes down before the spawn keeps the charge that a fresh press loses.
    start.held = inputs[idle] & sideways;
    if (idle <= mostLateness && start.das >= nes::timingOf(start.region).dasRestart)
        addPlace(places, start, std::span(inputs).subspan(std::size_t(idle)));
    return places;
}

std::vector<nes::Position> Handling::placesIfRetimed() const {
    std::vector<nes::Position> places;
    const int frames = int(inputs.size());
    int last = frames - 1;
    while (last >= 0 && !pressedOn(*this, last).any())
        --last;
    if (last < 0)
        return places;
    const Buttons press = pressedOn(*this, last);
    std::vector<Buttons> without = inputs;
    int length = 0;
    for (; last + length < frames && (inputs[last + length] & press).any(); ++length)
        without[last + length] = inputs[last + length].without(press);
    without.resize(inputs.size() + mostMistiming);
    for (int at = std::max(last - mostMistiming, 0); at <= last + mostMistiming; ++at) {
        std::vector<Buttons> retimed = without;
        for (int frame = at; frame < at + length; ++frame)
            retimed[frame] = retimed[frame] | press;
        addPlace(places, atSpawn, retimed);
    }
    return places;
}

} // namespace rightwell::coach
