#include "teaching/plan.h"

#include "drills/catalogue.h"

namespace rightwell {
namespace {

/// Below this, pieces fall slowly enough that the speed of the hands hardly matters.
constexpr int firstFastLevel = 15;

RoutineStep drillStep(Setup setup, const PlayerProfile& player, int minutes, bool adapts = false) {
    if (!setup.has(keys::startLevel))
        setup.set(keys::startLevel, player.startLevel);
    setup.set(keys::region, player.region);
    return {RoutineStep::Kind::Drill, minutes, setup, adapts};
}

/// None where the weakness's own positions are the best practice.
std::optional<Setup> trainerFor(const Weakness& weakness, const PlayerProfile& player) {
    const bool needsSpeed = player.startLevel >= firstFastLevel;
    switch (weakness.habit) {
    case Habit::StoppingShort:
    case Habit::StartingLate:
        if (player.usesDas || !needsSpeed)
            return std::nullopt;
        return Setup{
            {keys::tapCourse, weakness.left ? TapCourse::valueFor(*weakness.left ? -5 : 4) : 0}};
    case Habit::GoingTooFar: return Setup{{keys::tapQuantity, 4}};
    case Habit::LosingDas: return Setup{{keys::dasDrill, 0}};
    case Habit::PuttingOffBurns:
    case Habit::HighMiddle: return Setup{{keys::lowStack, 10}};
    default: return std::nullopt;
    }
}

} // namespace

bool PlayerProfile::needsTheCourse() const {
    return hasLessonsLeft && startLevel < firstFastLevel;
}

RoutineStep drillFor(const Weakness& weakness, const PlayerProfile& player) {
    constexpr int minutes = 3;
    std::optional<Setup> setup = trainerFor(weakness, player);
    if (!setup)
        return {.kind = RoutineStep::Kind::Examples, .minutes = minutes, .habit = weakness.habit};
    const int fastLevel = player.region == nes::Region::Ntsc ? 19 : 16;
    if (weakness.fast == true)
        setup->set(keys::startLevel, std::max(player.startLevel, fastLevel));
    return drillStep(*setup, player, minutes);
}

Routine planFor(const std::vector<Weakness>& weaknesses, const PlayerProfile& player, int minutes) {
    const bool isLong = minutes >= planMinutes[2];
    Routine plan;
    std::vector<RoutineStep>& steps = plan.steps;
    for (const Weakness& weakness : weaknesses) {
        const RoutineStep step = drillFor(weakness, player);
        if (steps.size() < (isLong ? 3U : 1U) && std::ranges::count(steps, step) == 0)
            steps.push_back(step);
    }
    // A cure is taught before it is drilled.
    if (!weaknesses.empty() && minutes >= planMinutes[1] &&
        std::ranges::count(player.untaught, weaknesses.front().habit) > 0)
        steps.insert(
            steps.begin(),
            {.kind = RoutineStep::Kind::Lesson, .minutes = 3, .habit = weaknesses.front().habit});
    if (weaknesses.empty() && player.needsTheCourse())
        steps.push_back({.kind = RoutineStep::Kind::Lesson, .minutes = 3});
    steps.resize(std::min<std::size_t>(steps.size(), 3));
    // Between the habits and the positions that are due, so that those are not four in a row.
    if (isLong)
        steps.push_back(
            drillStep({{keys::dig, 15}, {keys::stack, StackSource::Messes}}, player, 4, true));
    // A position takes about twenty seconds.
    if (player.duePositions > 0)
        steps.push_back({RoutineStep::Kind::DuePositions,
                         std::min((player.duePositions + 2) / 3, minutes / 5)});
    else if (player.solvesPuzzles)
        steps.push_back({RoutineStep::Kind::Puzzles, std::min(minutes / 5, 4)});
    if (isLong && player.reachesTheEnd && player.region == nes::Region::Ntsc) {
        steps.push_back(
            drillStep({{keys::closer, 5}, {keys::stack, StackSource::Own}}, player, 5, true));
        if (!player.usesDas)
            steps.push_back(drillStep({{keys::killScreenEntry, 4}, {keys::stack, StackSource::Own}},
                                      player, 3, true));
    }
    const int left = minutes - plan.minutes();
    // From a slow level, the first level-up changes next to nothing.
    const int forGames = !player.reachesTransition || player.startLevel < firstFastLevel ? left
                         : minutes >= planMinutes[1]                                     ? left / 2
                                                                                         : 0;
    if (forGames < left)
        steps.push_back(
            drillStep(transitionFrom(player.startLevel), player, left - forGames, true));
    if (forGames > 0)
        steps.push_back(drillStep({{keys::paceBest, player.hasABest}}, player, forGames));
    return plan;
}

bool reachesTransition(int times, int games) {
    constexpr int fewestToJudge = 10;
    return games < fewestToJudge || 5 * times >= games;
}

bool reachesTheEnd(int lines) {
    return lines >= Closer::start.lines;
}

std::optional<int> higherStartFor(int level, std::vector<int> lines) {
    constexpr std::size_t fewestGames = 8;
    constexpr int levelsToSpare = 3;
    constexpr std::array starts{5, 9, 12, 15, 18};
    const auto* const higher = std::ranges::upper_bound(starts, level);
    if (higher == starts.end() || lines.size() < fewestGames)
        return std::nullopt;
    std::ranges::sort(lines);
    nes::Progress usual{level};
    usual.addLines(lines[(lines.size() - 1) / 2]);
    return usual.level >= std::min(*higher + levelsToSpare, 19) ? std::optional(*higher)
                                                                : std::nullopt;
}

Setup transitionFrom(int startLevel) {
    const int hundredThousands = startLevel >= 18 ? 5 : startLevel >= firstFastLevel ? 2 : 0;
    return {{keys::startLevel, startLevel}, {keys::transition, hundredThousands}};
}

} // namespace rightwell
