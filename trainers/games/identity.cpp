#include "games/identity.h"

#include "drills/line_cap.h"
#include "setup/text.h"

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

std::string handheldDrillOf(const Setup& setup) {
    if (setup.has("level-20"))
        return "level-20";
    if (setup.value("mode") == "b")
        return "b-type";
    if (!setup.has("mode") && (setup.has("pieces") || essentials(setup).has("board")))
        return "position";
    return setup.rules() == RuleSet::Dx ? std::string(setup.value("mode")) : "a-type";
}

/// A spot in a game has no short description, so it is known by its name or not at all.
std::string takeoverKey(const Setup& setup) {
    std::string key = setup.has("one-piece")
                          ? "takeover of a mistake"
                          : "takeover: " + std::string(setup.value("drill-name"));
    for (const char* part : {"game", "assists", "speed"}) {
        if (setup.has(part))
            key.append("; ").append(part).append(": ").append(setup.value(part));
    }
    return key;
}

} // namespace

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
    if (setup.has("takeover"))
        return takeoverKey(setup);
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
