#pragma once

#include <algorithm>
#include <cstdint>

namespace rightwell::dx {

/// One game's Power, which is DX's rating of a player: roughly the points scored for each line,
/// marked down if the game was short.
constexpr int powerOf(std::int64_t score, int dropPoints, int lines) {
    if (lines == 0)
        return 0;
    const int perLine = int((score - dropPoints / 16 * 16) / lines);
    return lines <= 10   ? perLine / 4
           : lines <= 15 ? perLine / 2
           : lines <= 20 ? perLine - perLine / 4
                         : perLine;
}

struct Profile {
    static constexpr int saved = 3; ///< How many there are besides the guest.

    int games = 0; ///< Stops at 5. From then on each new game makes up a sixth of `power`.
    std::int64_t lines = 0;
    int power = 0;

    constexpr void add(int gamePower, int gameLines) {
        const int earlier = std::min(games, 5);
        power = (gamePower + power * earlier) / (earlier + 1);
        games = std::min(games + 1, 5);
        lines += gameLines;
    }
    bool operator==(const Profile&) const = default;
};

} // namespace rightwell::dx
