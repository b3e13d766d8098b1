#include "support/games.h"

#include "drills/piece_list.h"
#include "games/nes_game.h"
#include "setup/game_options.h"
#include "support/scenes.h"

namespace rightwell::testing {

Replay shortGame(int level, std::int64_t startedAt) {
    return {tetrisAhead({{"start-level", std::to_string(level)}, {"date", spellDate(startedAt)}}),
            intoTheWell()};
}

Replay endlessGame(int frames) {
    Replay replay{{{"start-level", "18"}}, {}};
    replay.setup.set(keys::pieces, std::string(std::size_t(frames) / 20 + 2, 'O'));
    NesGame game(replay.setup);
    while (game.frame() < frames) {
        const nes::State& state = game.state();
        const int column = 1 + 2 * (state.dealt[indexOf(Piece::O)] % 5);
        Buttons held;
        if (state.position.x != column && !state.held.any())
            held.add(state.position.x < column ? Button::Right : Button::Left);
        replay.inputs.push_back(held);
        game.step(held);
    }
    return replay;
}

} // namespace rightwell::testing
