#include "games/rival.h"

#include "setup/game_options.h"

namespace rightwell {

Rival Rival::of(const Setup& setup) {
    Rival rival{setup.get(keys::versus), std::string(setup.get(keys::rivalName))};
    if (rival.isGhost()) {
        rival.score = setup.get(keys::ghostScore);
        rival.ghostDate = dateFrom(setup.get(keys::ghostDate));
    } else if (rival.opponent == Opponent::Simulated) {
        rival.score = setup.get(keys::rivalStrength);
    } else if (rival.isComputer() && !rival.name.empty()) {
        rival.opponent = Opponent::Normal; // a profile stays one rival as its Power changes
    }
    return rival;
}

Options ghostOptions() {
    return {{.key = keys::ghostScore, .range = Range{0, 9'999'999'999'999}},
            dateOption(keys::ghostDate, Role::Change)};
}

} // namespace rightwell
