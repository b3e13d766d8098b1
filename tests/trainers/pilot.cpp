#include "trainers/pilot.h"

#include <deque>
#include <set>

namespace rightwell::testing {
namespace {

/// Stops early if the piece lands.
void tapOrWait(NesGame& game, Buttons button) {
    const int frames = button.any() ? 6 : 1;
    for (int i = 0; i < frames && game.state().phase == nes::Phase::Control; ++i)
        game.step(i == 0 ? button : Buttons{});
}

} // namespace

bool waitFor(NesGame& game, Event event) {
    for (int frame = 0; frame < 3600; ++frame) {
        if (game.step({}).has(event))
            return true;
    }
    return false;
}

bool lockAt(NesGame& game, const nes::Position& target) {
    std::deque<NesGame> open{game};
    while (open.front().state().firstPieceWait > 0)
        open.front().step({});
    std::set<std::array<int, 4>> seen;
    for (; !open.empty(); open.pop_front()) {
        for (const Buttons button : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right},
                                     Buttons{Button::A}, Buttons{Button::B}}) {
            NesGame next = open.front();
            tapOrWait(next, button);
            const nes::State& state = next.state();
            const nes::Position at = state.position;
            if (state.phase == nes::Phase::Control) {
                if (seen.insert({at.x, at.y, at.rot, state.fallTimer}).second)
                    open.push_back(next);
            } else if (at == target && waitFor(next, Event::Locked)) {
                game = next;
                return true;
            }
        }
    }
    return false;
}

bool place(NesGame& game, const nes::Position& target) {
    return lockAt(game, target) && waitFor(game, Event::Spawned);
}

NesGame played(const Setup& setup, const std::vector<Buttons>& inputs) {
    validate(setup);
    NesGame game(setup);
    for (const Buttons held : inputs)
        game.step(held);
    return game;
}

Well markedIn(const NesGame& game) {
    const View view = game.view();
    Well well;
    for (int i = 0; i < Well::size; ++i)
        well.cells[i] = view.marked[i] ? Block::Framed : Block::None;
    return well;
}

} // namespace rightwell::testing
