#include "drills/combinations.h"

#include "drills/crash.h"
#include "setup/game_options.h"

namespace rightwell {

namespace {

struct Clash {
    Part part;
    const char* bothTake;
    const char* oneNeeds;
};

constexpr std::array clashes{
    Clash{Part::Board, TRANSLATABLE("Rules", "%1 and %2 cannot be combined: each resets the board"),
          TRANSLATABLE("Rules",
                       "%1 and %2 cannot be combined: %1 resets the board after every piece")},
    Clash{Part::Pieces,
          TRANSLATABLE("Rules", "%1 and %2 cannot be combined: each deals its own pieces"),
          TRANSLATABLE("Rules", "%1 and %2 cannot be combined: %1 deals its own pieces")},
    Clash{Part::Score,
          TRANSLATABLE("Rules", "%1 and %2 cannot be combined: each keeps its own score"),
          TRANSLATABLE("Rules", "%1 and %2 cannot be combined: %1 keeps its own score")},
    Clash{Part::Levels, TRANSLATABLE("Rules", "%1 and %2 cannot be combined: each holds the level"),
          TRANSLATABLE("Rules", "%1 and %2 cannot be combined: in %1 the level never rises")},
};

} // namespace

void refuseClashes(const OptionValues& setup, const std::vector<Claim>& claims) {
    for (const Claim& one : claims) {
        if (one.takes.any() && setup.get(keys::mode) == GameType::B)
            throw BadInput(
                {TRANSLATABLE("Rules", "%1 needs A-Type: B-Type has its own board and goal"),
                 {one.key}},
                one.key);
        for (const Claim& other : claims) {
            for (const Clash& clash : clashes) {
                const bool taken = other.takes.has(clash.part);
                if (&one != &other && one.takes.has(clash.part) &&
                    (taken || other.needs.has(clash.part)))
                    throw BadInput({taken ? clash.bothTake : clash.oneNeeds, {one.key, other.key}},
                                   one.key);
            }
        }
    }
}

void refuseTwoStarts(const OptionValues& setup, const std::vector<DrillType>& drills) {
    std::string first;
    for (const DrillType& drill : drills) {
        if (!drill.matches(setup))
            continue;
        const std::string key(drill.name);
        if (drill.challenge && setup.get(keys::mode) == GameType::B)
            throw BadInput({TRANSLATABLE("Rules", "this drill needs A-Type")}, key);
        if (!first.empty())
            throw BadInput(
                {TRANSLATABLE("Rules",
                              "%1 and %2 cannot be combined: each has its own start and aim"),
                 {key, first}},
                key);
        first = key;
    }
}

void refuseChangesInQualifier(const OptionValues& setup, const std::vector<DrillType>& drills) {
    if (!setup.has(keys::qualifierMinutes))
        return;
    for (const Option& option : setup.options()) {
        const AnyKey key = option.key;
        const auto drill = std::ranges::find(drills, key.text, &DrillType::name);
        const bool isDrill = drill != drills.end();
        const bool barred = (option.trainerDefault && !(isDrill && drill->keepsTheRules)) ||
                            key == keys::speed || (isDrill && drill->challenge) ||
                            (key == keys::crash && setup.get(keys::crash) != CrashEffect::Show);
        if (barred && setup.has(key))
            throw BadInput({TRANSLATABLE("Rules", "a qualifier cannot have %1: it is played by the "
                                                  "usual rules and at full speed"),
                            {std::string(key.text)}},
                           key);
    }
}

} // namespace rightwell
