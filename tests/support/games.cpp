#include "support/games.h"

#include "setup/game_options.h"
#include "support/scenes.h"

namespace rightwell::testing {

Replay shortGame(int level, std::int64_t startedAt) {
    return {tetrisAhead({{"start-level", std::to_string(level)}, {"date", spellDate(startedAt)}}),
            intoTheWell()};
}

} // namespace rightwell::testing
