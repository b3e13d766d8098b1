#include "support/scenes.h"

#include "drills/piece_list.h"
#include "drills/starting_position.h"

namespace rightwell::testing {

Well stackOf(const std::vector<std::string>& rows) {
    std::string cells;
    for (const std::string& row : rows)
        cells += row;
    return fromBlockString(std::string(Well::size - cells.size(), '0') + cells).value();
}

Setup tetrisAhead(Setup setup) {
    setup.set(keys::board, toHexRows(stackOf(std::vector<std::string>(4, "1111111110"))));
    setup.set(keys::pieces, "I");
    return setup;
}

std::vector<Buttons> intoTheWell() {
    std::vector<Buttons> inputs{Buttons{Button::A}};
    for (int tap = 0; tap < 4; ++tap)
        inputs.insert(inputs.end(), {Buttons{Button::Right}, Buttons{}});
    // Let go before the landing, so that the push earns no points.
    inputs.insert(inputs.end(), 20, Buttons{Button::Down});
    inputs.insert(inputs.end(), 70, Buttons{});
    return inputs;
}

} // namespace rightwell::testing
