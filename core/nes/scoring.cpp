#include "nes/scoring.h"

#include <algorithm>

namespace rightwell::nes {

std::int64_t withPushDown(std::int64_t score, int rows) {
    if (rows < 2)
        return score;
    // The cartridge adds a binary count to two decimal-coded digits and mends the carry badly.
    const std::int64_t hundreds = score - score % 100;
    std::int64_t coded = 16 * (score / 10 % 10) + score % 10 + rows - 1;
    if (coded % 16 >= 10)
        coded += 6;
    if (coded < 160)
        return hundreds + 10 * (coded / 16) + coded % 16;
    return hundreds + 100 + 10 * (coded / 16 - 10);
}

Rocket rocketFor(std::int64_t score) {
    constexpr std::array thresholds{30'000, 50'000, 70'000, 100'000, 120'000};
    return Rocket(std::ranges::count_if(thresholds, [score](int least) { return score >= least; }));
}

} // namespace rightwell::nes
