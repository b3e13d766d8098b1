#include "games/identity.h"

#include "drills/checkerboard.h"
#include "drills/drought.h"
#include "drills/line_cap.h"
#include "drills/marathon.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "games/handheld_options.h"
#include "games/rival.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "setup/text.h"

#include <algorithm>

namespace rightwell {
namespace {

constexpr std::string_view takeoverPrefix = "takeover: ";
/// All that a takeover's key has after its name.
constexpr std::array<AnyKey, 3> takeoverParts{keys::game, keys::assists, keys::speed};

bool hasPresetScore(const Setup& setup) {
    return setup.has(keys::checkerboard) ||
           std::ranges::any_of(drillTypes(), [&setup](const DrillType& drill) {
               return drill.presetsScore && drill.matches(setup);
           });
}

/// The set-up without the options that change nothing, or that only vary between attempts at one
/// drill.
Setup essentials(Setup setup) {
    if (setup.has(keys::seedDrawn))
        setup.remove(keys::seed);
    if (setup.get(keys::level) == setup.get(keys::startLevel) && !setup.has(keys::marathon))
        setup.remove(keys::level);
    for (const OptionKey<int> key : {keys::score, keys::lines}) {
        if (setup.has(key) && setup.get(key) == 0 && !hasPresetScore(setup))
            setup.remove(key);
    }
    if (setup.has(keys::stack) ||
        setup.get(keys::board).find_first_not_of('0') == std::string::npos)
        setup.remove(keys::board);
    return setup.without(Role::Incidental).without(Role::Note);
}

/// A rival's name can have the semicolon that separates the parts of a key.
std::string escaped(std::string_view value) {
    return text::replaced(text::replaced(value, "%", "%25"), ";", "%3B");
}

std::string unescaped(std::string_view value) {
    return text::replaced(text::replaced(value, "%3B", ";"), "%25", "%");
}

std::string keyPart(const Setup& setup, AnyKey key) {
    return std::string(key.text).append(": ").append(escaped(setup.textOf(key)));
}

/// A takeover's position is too long for a key, so the key has the player's name for it, if any.
std::string takeoverKey(const Setup& setup) {
    std::string key = setup.has(keys::onePiece)
                          ? "takeover of a mistake"
                          : std::string(takeoverPrefix).append(setup.get(keys::drillName));
    for (const AnyKey part : takeoverParts) {
        if (setup.has(part))
            key.append("; ").append(keyPart(setup, part));
    }
    return key;
}

/// What follows the name in a takeover's key. The name can be any text, even "; speed: 50".
std::string_view afterTakeoverName(std::string_view key, std::string_view name) {
    const std::string start = std::string(takeoverPrefix).append(name);
    if (key.starts_with(start))
        key.remove_prefix(start.size());
    return key.substr(std::min(key.find(';'), key.size()));
}

void readKeyPart(Drill& drill, std::string_view part) {
    if (part == foreignLevelUpsKey) {
        drill.foreignLevelUps = true;
        return;
    }
    const std::size_t colon = part.find(':');
    const AnyKey key(part.substr(0, colon));
    drill.assisted = drill.assisted || key == keys::assists || key == keys::speed;
    try {
        // The rule set is known already, and setting another would clear the parts before it.
        if (key != keys::game)
            drill.setup.setText(key.text, unescaped(part.substr(colon + 1)));
        if (drill.setup.has(key))
            drill.options.push_back(drill.setup.option(key));
    } catch (const BadInput&) {
        drill.unknownParts.emplace_back(part);
    }
}

} // namespace

Drill Drill::stored(std::string_view game, std::string_view region, std::string_view drill,
                    std::string_view drillKey, std::string_view drillName) {
    Drill result;
    result.rules = ruleSetNamed(game);
    result.region = traitsOf(result.rules).hasRegions
                        ? std::optional(keys::region.valueNamed(region))
                        : std::nullopt;
    result.type = &drillTypeNamed(drill, result.rules);
    result.kindName = drill;
    result.key = drillKey;
    result.name = drillName;

    result.setup.set(keys::game, result.rules);
    const std::string_view parts =
        result.isTakeover() ? afterTakeoverName(drillKey, drillName) : drillKey;
    for (const std::string_view part : text::split(parts, ";"))
        readKeyPart(result, part);
    const bool understood = result.unknownParts.empty();
    result.coachable = understood && isCoachable(result.setup);
    result.fullGame =
        understood && !result.isTakeover() && !result.foreignLevelUps && isFullGame(result.setup);
    return result;
}

Drill Drill::of(const Setup& setup) {
    Drill drill = stored(nameOf(setup.rules()), setup.textOf(keys::region), drillOf(setup),
                         drillKey(setup), setup.get(keys::drillName));
    drill.coachable = isCoachable(setup);
    return drill;
}

Drill Drill::ofRecording(const Setup& setup, bool foreignLevelUps) {
    std::string key = drillKey(setup);
    if (foreignLevelUps)
        key.append(key.empty() ? "" : "; ").append(foreignLevelUpsKey);
    return stored(nameOf(setup.rules()), setup.textOf(keys::region), drill_names::console, key, {});
}

std::string_view Drill::regionName() const {
    return region ? regionNames[std::size_t(*region)] : "";
}

bool Drill::isAgainstTheComputer() const {
    const Opponent opponent = setup.get(keys::versus);
    return opponent != Opponent::None && opponent != Opponent::Player && opponent != Opponent::Link;
}

bool Drill::hasStartLevel() const {
    const bool fixedByMatch = hasRounds() && matchTermsOf(rules).handicap != keys::startLevel;
    return type->hasStartLevel && !fixedByMatch;
}

bool Drill::isPlainTransition() const {
    return type->standsForTransition && unknownParts.empty() &&
           type->standsForTransition(setup, options);
}

bool isFullGame(const Setup& setup) {
    return essentials(setup).without(Role::Choice) == Setup{};
}

bool isCoachable(const Setup& setup) {
    if (!traitsOf(setup.rules()).hasCoach || setup.has(keys::mode) || setup.has(keys::versus) ||
        setup.get(keys::lineCap).ends_with("floor"))
        return false;
    return std::ranges::none_of(setup.options(), [&setup](const Option& option) {
        return option.trainerDefault && setup.has(option.key) && option.key != keys::drought &&
               !drillTypeNamed(option.key.text).keepsTheRules;
    });
}

std::string drillOf(const Setup& setup) {
    return std::string(drillTypeOf(setup).name);
}

std::string drillKey(const Setup& setup) {
    if (setup.has(keys::ghostScore))
        return (setup.has(keys::ghostDate) ? keyPart(setup, keys::ghostDate) + "; " : "") +
               keyPart(setup, keys::ghostScore);
    if (setup.has(keys::takeover))
        return takeoverKey(setup);
    const Setup drill = essentials(setup);
    std::vector<std::string> parts;
    for (const Option& option : setup.options()) {
        if (drill.has(option.key))
            parts.push_back(keyPart(drill, option.key));
    }
    std::ranges::sort(parts); // stored keys must outlive any reordering of the catalogue
    return text::joined(parts, "; ");
}

} // namespace rightwell
