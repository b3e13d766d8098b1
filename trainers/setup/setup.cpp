#include "setup/setup.h"

#include "drills/catalogue.h"
#include "rule_sets/handheld_options.h"
#include "setup/game_options.h"
#include "setup/text.h"
#include "versus/match.h"

#include <algorithm>

namespace rightwell {
namespace {

/// Without what merely varies from one attempt to the next, or says nothing.
Setup essentials(Setup setup) {
    if (setup.has("seed-drawn"))
        setup.remove("seed");
    if (setup.value("level") == setup.value("start-level") && !setup.has("marathon"))
        setup.remove("level");
    for (const char* key : {"score", "lines"}) {
        if (setup.value(key) == "0" && !setup.has("transition") && !setup.has("checkerboard"))
            setup.remove(key);
    }
    if (setup.has("stack") || setup.value("board").find_first_not_of('0') == std::string::npos)
        setup.remove("board");
    return setup.without(Role::Incidental).without(Role::Note);
}

Options inOrder(std::initializer_list<Options> parts) {
    Options all;
    for (const Options& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

std::string handheldDrillOf(const Setup& setup) {
    if (setup.has("level-20"))
        return "level-20";
    if (setup.value("mode") == "b")
        return "b-type";
    if (!setup.has("mode") && (setup.has("pieces") || essentials(setup).has("board")))
        return "position";
    return setup.rules() == RuleSet::Dx ? std::string(setup.value("mode")) : "a-type";
}

} // namespace

const Options& allOptions(RuleSet rules) {
    if (rules == RuleSet::Nes) {
        static const Options nes =
            inOrder({cartridgeOptions(), Trainers::options(), Match::options(rules),
                     qualifierOptions(), noteOptions()});
        return nes;
    }
    const auto of = [](RuleSet handheld) {
        return inOrder({handheldOptions(handheld), Match::options(handheld), noteOptions()});
    };
    static const std::array handhelds{of(RuleSet::GameBoy), of(RuleSet::Dx)};
    return handhelds[rules == RuleSet::Dx ? 1 : 0];
}

const Option* findOption(std::string_view key, RuleSet rules) {
    const Options& options = allOptions(rules);
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

Setup::Setup(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
    for (const auto& entry : values)
        set(entry.first, entry.second);
}

void Setup::set(std::string_view key, std::string_view value) {
    const Option* option = findOption(key, rules());
    if (!option)
        throw BadInput({TRANSLATABLE("Rules", "unknown key \"%1\" for the game %2"),
                        {text::excerpt(key), std::string(nameOf(rules()))}});
    std::string canonical = option->canonical(value);
    if (key == "game" && canonical != nameOf(rules()))
        m_values.clear();
    if (canonical == option->fallback)
        remove(key);
    else
        m_values[std::string(key)] = std::move(canonical);
}

void Setup::remove(std::string_view key) {
    m_values.erase(std::string(key));
}

RuleSet Setup::rules() const {
    const auto found = m_values.find("game");
    return found == m_values.end() ? RuleSet::Nes : ruleSetNamed(found->second);
}

std::string_view Setup::value(std::string_view key) const {
    if (const auto found = m_values.find(key); found != m_values.end())
        return found->second;
    const Option* option = findOption(key, rules());
    return option ? option->fallback : "";
}

int Setup::number(std::string_view key) const {
    return int(text::toNumber(value(key)).value_or(0));
}

Setup Setup::without(Role role) const {
    Setup rest = *this;
    std::erase_if(rest.m_values,
                  [&](const auto& entry) { return option(entry.first)->role == role; });
    return rest;
}

void validate(const Setup& setup) {
    Match::validate(setup);
    if (setup.rules() != RuleSet::Nes) {
        validateHandheld(setup);
        return;
    }
    if (setup.has("height") && setup.value("mode") != "b")
        throw BadInput({TRANSLATABLE("Rules", "only B-Type has a height")}, "height");
    Trainers::validate(setup);
}

bool isFullGame(const Setup& setup) {
    return essentials(setup).without(Role::Choice) == Setup{};
}

std::string drillOf(const Setup& setup) {
    if (setup.has("takeover"))
        return setup.has("one-piece") ? "mistakes" : "takeover";
    if (setup.has("versus"))
        return setup.value("versus") == "player" ? "versus" : "vs-com";
    if (setup.rules() != RuleSet::Nes)
        return handheldDrillOf(setup);
    if (setup.has("qualifier-minutes"))
        return "qualifier";
    for (const Option& option : allOptions()) {
        if (option.trainerDefault && setup.has(option.key))
            return std::string(option.key);
    }
    if (setup.has("crash"))
        return "crash";
    if (setup.value("mode") == "b")
        return "b-type";
    if (setup.has("pieces") || essentials(setup).has("board"))
        return "position";
    if (setup.has("linecap"))
        return setup.value("linecap") == LineCap::championship ? "championship" : "linecap";
    if (setup.has("das-only"))
        return "das-only";
    return setup.has("pace-target") || setup.has("pace-best") ? "pace" : "free";
}

std::string drillKey(const Setup& setup) {
    if (setup.has("one-piece"))
        return "takeover of a mistake";
    // A spot in a game has no short description, so it is known by its name or not at all.
    if (setup.has("takeover"))
        return "takeover: " + std::string(setup.value("drill-name")) +
               (setup.has("game") ? "; game: " + std::string(setup.value("game")) : "");
    const Setup drill = essentials(setup);
    std::vector<std::string> parts;
    for (const Option& option : allOptions(setup.rules())) {
        if (drill.has(option.key))
            parts.push_back(std::string(option.key) + ": " + std::string(drill.value(option.key)));
    }
    std::ranges::sort(parts); // stored keys must outlive any reordering of the catalogue
    return text::joined(parts, "; ");
}

} // namespace rightwell
