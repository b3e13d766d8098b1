#include "games/identity.h"

#include "drills/chase.h"
#include "drills/checkerboard.h"
#include "drills/crash.h"
#include "drills/das_only.h"
#include "drills/dig.h"
#include "drills/drought.h"
#include "drills/line_cap.h"
#include "drills/marathon.h"
#include "drills/pace.h"
#include "drills/piece_list.h"
#include "drills/seed.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "drills/transition.h"
#include "games/handheld_options.h"
#include "games/rival.h"
#include "setup/game_options.h"
#include "setup/option_values.h"
#include "setup/text.h"

#include <algorithm>

namespace rightwell {
namespace {

/// In the order of `DrillKind`, up to `Console`. They are stored, so they never change.
constexpr std::array<std::string_view, 28> drillKindNames{
    "free",   "pace",   "transition", "qualifier", "championship", "linecap", "das-only",
    "crash",  "a-type", "b-type",     "level-20",  "marathon",     "ultra",   "40-lines",
    "versus", "vs-com", "mistakes",   "position",  "takeover",     "closer",  "killscreen-entry",
    "dig",    "chase",  "link",       "ghost",     "logged",       "best",    "console"};
static_assert(drillKindNames.size() == std::size_t(DrillKind::Trainer));

constexpr std::string_view takeoverPrefix = "takeover: ";
/// All that a takeover's key has after its name.
constexpr std::array<AnyKey, 3> takeoverParts{keys::game, keys::assists, keys::speed};

/// Without what merely varies from one attempt to the next, or says nothing.
Setup essentials(Setup setup) {
    if (setup.has(keys::seedDrawn))
        setup.remove(keys::seed);
    if (setup.get(keys::level) == setup.get(keys::startLevel) && !setup.has(keys::marathon))
        setup.remove(keys::level);
    for (const OptionKey<int> key : {keys::score, keys::lines}) {
        if (setup.get(key) == 0 && !setup.has(keys::transition) && !setup.has(keys::checkerboard))
            setup.remove(key);
    }
    if (setup.has(keys::stack) ||
        setup.get(keys::board).find_first_not_of('0') == std::string::npos)
        setup.remove(keys::board);
    return setup.without(Role::Incidental).without(Role::Note);
}

const Option* firstTrainerOf(const Setup& setup) {
    for (const Option& option : setup.options()) {
        if (option.trainerDefault && setup.has(option.key))
            return &option;
    }
    return nullptr;
}

DrillKind kindOf(const Setup& setup) {
    using Kind = DrillKind;
    if (setup.has(keys::ghostScore))
        return Kind::Ghost;
    if (setup.has(keys::takeover))
        return setup.has(keys::onePiece) ? Kind::Mistakes : Kind::Takeover;
    if (const Opponent opponent = setup.get(keys::versus); opponent != Opponent::None)
        return opponent == Opponent::Player ? Kind::Versus
               : opponent == Opponent::Link ? Kind::Link
                                            : Kind::VsComputer;
    if (setup.has(keys::level20))
        return Kind::Level20;
    if (setup.has(keys::qualifierMinutes))
        return Kind::Qualifier;
    if (setup.has(keys::closer))
        return Kind::Closer;
    if (setup.has(keys::killScreenEntry))
        return Kind::KillScreenEntry;
    if (setup.has(keys::dig))
        return Kind::Dig;
    if (setup.has(keys::chase))
        return Kind::Chase;
    if (const Option* trainer = firstTrainerOf(setup))
        return trainer->key == keys::transition ? Kind::Transition : Kind::Trainer;
    if (setup.has(keys::crash))
        return Kind::Crash;
    const GameType type = setup.get(keys::mode);
    if (type == GameType::B)
        return Kind::BType;
    if (type == GameType::Ultra)
        return Kind::Ultra;
    if (type == GameType::FortyLines)
        return Kind::FortyLines;
    if (setup.has(keys::pieces) || essentials(setup).has(keys::board))
        return Kind::Position;
    if (type == GameType::Marathon)
        return Kind::Marathon;
    if (!traitsOf(setup.rules()).hasTrainers)
        return Kind::AType;
    if (setup.has(keys::lineCap))
        return setup.get(keys::lineCap) == LineCap::championship ? Kind::Championship
                                                                 : Kind::LineCap;
    if (setup.has(keys::dasOnly))
        return Kind::DasOnly;
    return setup.has(keys::paceTarget) || setup.has(keys::paceBest) ? Kind::Pace : Kind::Free;
}

DrillKind kindNamed(std::string_view name, RuleSet rules) {
    const Option* option = optionNamed(name, rules);
    if (option && option->trainerDefault && option->key != keys::transition)
        return DrillKind::Trainer;
    const auto index =
        std::size_t(std::ranges::find(drillKindNames, name) - drillKindNames.begin());
    return index < drillKindNames.size() ? DrillKind(index) : DrillKind::Unknown;
}

Measure measureOf(DrillKind kind) {
    if (kind == DrillKind::Versus || kind == DrillKind::VsComputer || kind == DrillKind::Link ||
        kind == DrillKind::Ghost)
        return Measure::Rounds;
    return kind == DrillKind::FortyLines ? Measure::RaceTime : Measure::Score;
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

/// A spot in a game has no short description, so it is known by its name or not at all.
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
    result.kind = kindNamed(drill, result.rules);
    result.measure = measureOf(result.kind);
    result.isGame = result.kind != DrillKind::Mistakes && result.kind != DrillKind::Best;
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
    return stored(nameOf(setup.rules()), setup.textOf(keys::region),
                  drillKindNames[std::size_t(DrillKind::Console)], key, {});
}

std::string_view Drill::regionName() const {
    return region ? regionNames[std::size_t(*region)] : "";
}

bool Drill::hasStartLevel() const {
    const bool fixedByMatch =
        measure == Measure::Rounds && matchTermsOf(rules).handicap != keys::startLevel;
    return !isTakeover() && !fixedByMatch && !setup.has(keys::level20) &&
           kind != DrillKind::Closer && kind != DrillKind::KillScreenEntry &&
           kind != DrillKind::Chase && kind != DrillKind::Ghost;
}

bool Drill::isPlainTransition() const {
    // Named one by one, so that a trainer added later stays out.
    constexpr std::array<AnyKey, 5> harmless{keys::region, keys::stack, keys::startLevel,
                                             keys::surviveLines, keys::transition};
    return kind == DrillKind::Transition && unknownParts.empty() &&
           setup.get(keys::transition) != Transition::everyTenLines &&
           std::ranges::all_of(options, [&harmless](const Option* option) {
               return std::ranges::count(harmless, option->key) > 0;
           });
}

bool isFullGame(const Setup& setup) {
    return essentials(setup).without(Role::Choice) == Setup{};
}

bool isCoachable(const Setup& setup) {
    if (!traitsOf(setup.rules()).hasCoach || setup.has(keys::mode) || setup.has(keys::versus) ||
        setup.get(keys::lineCap).ends_with("floor"))
        return false;
    return std::ranges::none_of(setup.options(), [&setup](const Option& option) {
        return option.trainerDefault && setup.has(option.key) && option.key != keys::transition &&
               option.key != keys::drought;
    });
}

std::string drillOf(const Setup& setup) {
    const DrillKind kind = kindOf(setup);
    return std::string(kind == DrillKind::Trainer ? firstTrainerOf(setup)->key.text
                                                  : drillKindNames[std::size_t(kind)]);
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
