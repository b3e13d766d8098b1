#include "engine/chase.h"

#include "nes/scoring.h"

#include <cmath>
#include <numbers>

namespace rightwell::coach {

Target Target::ofRival(std::int64_t lead, nes::Progress progress, bool isAlive,
                       const Skill& skill) {
    constexpr int usualGame = 230;
    constexpr int fewestLines = 15;
    // Not everybody lives to the killscreen, and nobody has more than a usual game still to come.
    const double most = 0.7 * std::max(usualGame - progress.lines, fewestLines) * skill.linePrice *
                        (progress.level + 3);
    const double toCome = isAlive ? std::min(most, double(skill.usual)) : 0;
    return {double(lead + 1) + toCome, 0.6 * toCome};
}

Chase Chase::of(Target target, nes::Progress progress, int linesAhead, const Skill& skill) {
    // Four lines at a time, which come as a Tetris or as burns.
    constexpr int lines = 4;
    constexpr double paidAsBurns = 200;
    const double gain = double(basePoints(lines)) - paidAsBurns;
    const double tetrises = std::clamp((lines * skill.linePrice - paidAsBurns) / gain, 0.05, 0.95);
    double earned = 0;
    double variance = target.spread * target.spread + 1;
    const auto lead = [&] { return (earned - target.pointsAway) / std::sqrt(variance); };
    const auto chanceOfEndingHere = [&] { return std::erfc(-lead() / std::numbers::sqrt2) / 2; };
    const double afterATopOut = chanceOfEndingHere();

    Chase chase;
    double alive = 1;
    for (int left = linesAhead; left > 0; left -= lines) {
        progress.addLines(lines);
        const double multiplier = progress.level + 1;
        const double pay = lines * skill.linePrice * multiplier;
        earned += pay;
        variance += tetrises * (1 - tetrises) * std::pow(gain * multiplier, 2);
        // They top out about once for each usual score and a half.
        const double ending =
            left <= lines ? alive : alive * std::min(pay / (1.5 * double(skill.usual) + 1), 1.0);
        alive -= ending;
        chase.chance += ending * chanceOfEndingHere();
        chase.chanceAPoint +=
            ending * std::exp(-lead() * lead() / 2) / std::sqrt(2 * std::numbers::pi * variance);
    }
    chase.stake = (chase.chance - afterATopOut) / std::max(chase.chanceAPoint, 1e-30);
    return chase;
}

} // namespace rightwell::coach
