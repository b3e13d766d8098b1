#include "trainers/pilot.h"

#include <deque>
#include <set>

namespace rightwell::testing {
namespace {

/// Stops early if the piece lands.
void tapOrWait(Game& game, Buttons button) {
    const int frames = button.any() ? 6 : 1;
    for (int i = 0; i < frames && game.state().phase == nes::Phase::Control; ++i)
        game.step(i == 0 ? button : Buttons{});
}

} // namespace

bool waitFor(Game& game, Event event) {
    for (int frame = 0; frame < 3600; ++frame) {
        if (game.step({}).has(event))
            return true;
    }
    return false;
}

bool lockAt(Game& game, const nes::Position& target) {
    std::deque<Game> open{game};
    while (open.front().state().firstPieceWait > 0)
        open.front().step({});
    std::set<std::array<int, 4>> seen;
    for (; !open.empty(); open.pop_front()) {
        for (const Buttons button : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right},
                                     Buttons{Button::A}, Buttons{Button::B}}) {
            Game next = open.front();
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

bool place(Game& game, const nes::Position& target) {
    return lockAt(game, target) && waitFor(game, Event::Spawned);
}

Game played(const Setup& setup, const std::vector<Buttons>& inputs) {
    validate(setup);
    Game game(setup);
    for (const Buttons held : inputs)
        game.step(held);
    return game;
}

Well markedIn(const Game& game) {
    const View view = game.view();
    Well well;
    for (int i = 0; i < Well::size; ++i)
        well.cells[i] = view.marked[i] ? Block::Framed : Block::None;
    return well;
}

} // namespace rightwell::testing
