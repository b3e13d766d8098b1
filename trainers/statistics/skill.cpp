#include "statistics/skill.h"

#include <cmath>
#include <numeric>
#include <span>

namespace rightwell {
namespace {

// Older games are left out of a speed once newer ones have said this much about it.
constexpr int enoughTries = 12'000;
constexpr int enoughTopOuts = 200;
/// A drill's first lines are played on a stack that it was given, where hardly anybody dies.
constexpr int runUpLines = 10;
/// This many clears at the end of a lost game are left out of the sizes of clears: they are burns
/// made to survive, and not typical.
constexpr int clearsInADeath = 10;
/// A guess at the sizes of clears counts for as much as this many real ones.
constexpr double clearsInAGuess = 10;
/// Pieces that fall a row every frame end most games at once, however good the player was before.
constexpr double riskAtFullSpeed = 0.5;

struct Evidence {
    std::array<int, 4> clears{};
    int tries = 0; ///< Clears and top-outs that say something about the risk.
    int topOuts = 0;
    /// Those of the above that came in the first level after a change of speed.
    int triesOnArrival = 0;
    int topOutsOnArrival = 0;
};

/// For each level, the lowest one of the same speed: that is where the speed's evidence is kept.
using SpeedLevels = std::array<int, nes::killScreen + 1>;
using EvidenceByLevel = std::array<Evidence, nes::killScreen + 1>;

SpeedLevels speedLevelsOf(nes::Region region) {
    SpeedLevels first{};
    for (int level = 1; level <= nes::killScreen; ++level) {
        const bool same = framesPerRow(region, level) == framesPerRow(region, level - 1);
        first[level] = same ? first[level - 1] : level;
    }
    return first;
}

EvidenceByLevel gather(const SpeedLevels& speedLevels, const std::vector<PastGame>& games) {
    EvidenceByLevel all{};
    for (std::size_t age = 1; age <= games.size(); ++age) {
        const PastGame& game = games[games.size() - age];
        // Whole games are taken or left, since stopping inside one would favour its beginning.
        const EvidenceByLevel newer = all;
        nes::Progress progress = game.start;
        const int riskFrom = progress.lines > 0 ? progress.lines + runUpLines : 0;
        auto clearsBeforeDeath = std::ssize(game.clears) - (game.lost ? clearsInADeath : 0);
        const auto count = [&](int rows) {
            const int speed = speedLevels[std::clamp(progress.level, 0, nes::killScreen)];
            if (newer[speed].tries >= enoughTries || newer[speed].topOuts >= enoughTopOuts)
                return;
            if (rows > 0 && clearsBeforeDeath > 0)
                ++all[speed].clears[rows - 1];
            if (progress.lines >= riskFrom) {
                ++all[speed].tries;
                all[speed].topOuts += rows == 0 ? 1 : 0;
                if (progress.level == speed && speed > game.start.level) {
                    ++all[speed].triesOnArrival;
                    all[speed].topOutsOnArrival += rows == 0 ? 1 : 0;
                }
            }
        };
        for (const char digit : game.clears) {
            const int rows = std::clamp(digit - '0', 1, 4);
            count(rows);
            --clearsBeforeDeath;
            progress.addLines(rows);
        }
        if (game.lost)
            count(0);
    }
    return all;
}

/// Push-down points for each line, from what the latest games earned beyond their clears. They
/// matter because they are a tenth of a beginner's score.
double pushDownALineIn(std::span<const PastGame> games) {
    constexpr std::size_t latest = 50;
    std::int64_t points = 0;
    int lines = 0;
    for (const PastGame& game : games.last(std::min(games.size(), latest))) {
        nes::Progress progress = game.start;
        std::int64_t unexplained = game.earned;
        for (const char digit : game.clears) {
            const int rows = std::clamp(digit - '0', 1, 4);
            progress.addLines(rows);
            unexplained -= clearPoints(rows, progress.level);
        }
        points += std::max<std::int64_t>(unexplained, 0);
        lines += progress.lines - game.start.lines;
    }
    constexpr double most = 50; // two and a half pieces, each pushed down the whole well
    return std::min(double(points) / std::max(lines, 1), most);
}

/// The guess counts for one top-out, so real games soon outweigh it.
double blendRisk(double guess, int tries, int topOuts) {
    // A very low guess weighs as much as very many clears, so the second term stops it hiding real
    // top-outs.
    return std::max((topOuts + 1) / (tries + 1 / guess), topOuts / (tries + clearsInAGuess));
}

Skill blend(const Skill& guess, const Evidence& seen) {
    const double overall = blendRisk(guess.risk, seen.tries, seen.topOuts);
    Skill skill{overall};
    if (seen.triesOnArrival > 0) {
        skill.risk = blendRisk(overall, seen.tries - seen.triesOnArrival,
                               seen.topOuts - seen.topOutsOnArrival);
        skill.riskOnArrival = blendRisk(overall, seen.triesOnArrival, seen.topOutsOnArrival);
    }
    const int clears = std::reduce(seen.clears.begin(), seen.clears.end());
    for (std::size_t size = 0; size < skill.sizes.size(); ++size)
        skill.sizes[size] =
            (seen.clears[size] + clearsInAGuess * guess.sizes[size]) / (clears + clearsInAGuess);
    return skill;
}

/// From a neighbouring speed: the same clears, and a risk that goes with the cube of the speed.
Skill guessFrom(Skill known, int knownFrames, int frames) {
    known.risk = std::min(known.risk * std::pow(double(knownFrames) / frames, 3), 1.0);
    if (frames == 1)
        known.risk = std::max(known.risk, riskAtFullSpeed);
    return known;
}

} // namespace

Skills skillsOf(nes::Region region, const std::vector<PastGame>& games) {
    const SpeedLevels speedLevels = speedLevelsOf(region);
    const EvidenceByLevel seen = gather(speedLevels, games);
    const int bestKnown = int(std::ranges::max_element(seen, {}, &Evidence::tries) - seen.begin());

    Skills skills;
    skills[bestKnown] = blend({0.5, {0.5, 0.25, 0.1, 0.15}}, seen[bestKnown]);
    for (const int step : {1, -1}) {
        for (int level = bestKnown + step; level >= 0 && level <= nes::killScreen; level += step) {
            const Skill& neighbour = skills[level - step];
            const int before = framesPerRow(region, level - step);
            const int frames = framesPerRow(region, level);
            skills[level] = frames == before ? neighbour
                                             : blend(guessFrom(neighbour, before, frames),
                                                     seen[speedLevels[level]]);
        }
    }
    const double pushDown = pushDownALineIn(games);
    for (int level = 0; level <= nes::killScreen; ++level) {
        skills[level].pushDownALine = pushDown;
        if (speedLevels[level] != level)
            skills[level].riskOnArrival.reset();
    }
    return skills;
}

} // namespace rightwell
