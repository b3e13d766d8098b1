#include "training/ladder_games.h"

#include "player/simulated_player.h"
#include "player/skill.h"
#include "replay/playthrough.h"

#include <cmath>
#include <numeric>
#include <thread>

namespace rightwell::coach {
namespace {

struct Measured {
    float logMedian = 0;
    float logGap = 0;
    float linePrice = 0;
};

Measured measure(const Weights& weights, const Person& person, int level, int games,
                 std::uint32_t seed) {
    constexpr int enoughPieces = 3000;
    std::vector<double> logScores;
    GapMeter gaps;
    double paid = 0;
    double lines = 0;
    for (int game = 0; game < games; ++game, ++seed) {
        const Replay replay =
            simulate(seededStart(seed, level), weights, person, seed, {.lines = Ladder::lastLine});
        const Figures figures = Playthrough(replay).figures();
        logScores.push_back(std::log(double(figures.score) + 100));
        for (const char rows : figures.clears)
            paid += double(basePoints(rows - '0'));
        lines += figures.lines;
        for (const Turn& turn : gaps.pieces < enoughPieces ? turnsOf(replay) : std::vector<Turn>())
            gaps.add(turn, person.hands, weights.coach);
    }
    // The mean of the middle third is steadier than the median itself.
    std::ranges::sort(logScores);
    const int third = games / 3;
    return {float(std::reduce(logScores.begin() + third, logScores.end() - third) /
                  (games - 2 * third)),
            float(std::log(gaps.mean() + 1)), float(paid / std::max(lines, 1.0))};
}

} // namespace

Ladder measureLadder(const Weights& weights, int games) {
    Ladder ladder;
    const auto measureSteps = [&](int first) {
        for (int step = first; step < Ladder::steps; step += 2) {
            for (std::size_t row = 0; row < Ladder::tapping.size(); ++row) {
                for (std::size_t column = 0; column < Ladder::levels.size(); ++column) {
                    const int hertz = Ladder::tapping[row];
                    const int level = Ladder::levels[column];
                    // The rivals have these hands, and their strengths should be as they are named.
                    const bool isUsual = (hertz == 0 || hertz >= 20) && level == 18;
                    const Measured cell = measure(
                        weights, Person::onRung(2 * float(step), {hertz, Hands::usualReaction}),
                        level,
                        isUsual      ? 8 * games
                        : hertz == 0 ? 3 * games
                                     : games,
                        std::uint32_t(((step * 10 + row) * 10 + column) * 10'000 + 10'000'000));
                    ladder.logMedians[row][column][step] = cell.logMedian;
                    ladder.logGaps[row][column][step] = cell.logGap;
                    if (hertz == 0 && level == 9)
                        ladder.linePrices[step] = cell.linePrice;
                }
            }
        }
    };
    std::thread second(measureSteps, 1);
    measureSteps(0);
    second.join();
    return ladder;
}

} // namespace rightwell::coach
