#include "setup/setup.h"

#include "drills/catalogue.h"
#include "setup/game_options.h"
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
    if (setup.has("stack") || setup.value("board") == toHexRows({}))
        setup.remove("board");
    return setup.without(Role::Incidental).without(Role::Note);
}

} // namespace

const Options& allOptions() {
    static const Options options = [] {
        Options all = cartridgeOptions();
        for (const Options& more : {Trainers::options(), noteOptions()})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    return options;
}

const Option* findOption(std::string_view key) {
    const auto found = std::ranges::find(allOptions(), key, &Option::key);
    return found == allOptions().end() ? nullptr : &*found;
}

Setup::Setup(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
    for (const auto& entry : values)
        set(entry.first, entry.second);
}

void Setup::set(std::string_view key, std::string_view value) {
    const Option* option = findOption(key);
    if (!option)
        throw BadInput({TRANSLATABLE("Rules", "unknown key \"%1\""), {text::excerpt(key)}});
    std::string canonical = option->canonical(value);
    if (canonical == option->fallback)
        remove(key);
    else
        m_values[std::string(key)] = std::move(canonical);
}

void Setup::remove(std::string_view key) {
    m_values.erase(std::string(key));
}

std::string_view Setup::value(std::string_view key) const {
    if (const auto found = m_values.find(key); found != m_values.end())
        return found->second;
    const Option* option = findOption(key);
    return option ? option->fallback : "";
}

int Setup::number(std::string_view key) const {
    return int(text::toNumber(value(key)).value_or(0));
}

Setup Setup::without(Role role) const {
    Setup rest = *this;
    std::erase_if(rest.m_values,
                  [role](const auto& entry) { return findOption(entry.first)->role == role; });
    return rest;
}

void validate(const Setup& setup) {
    if (setup.has("height") && setup.value("mode") != "b")
        throw BadInput({TRANSLATABLE("Rules", "only B-Type has a height")}, "height");
    Trainers::validate(setup);
}

bool isFullGame(const Setup& setup) {
    return essentials(setup).without(Role::Choice) == Setup{};
}

std::string drillOf(const Setup& setup) {
    if (setup.has("takeover"))
        return "takeover";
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
    // A spot in a game has no short description, so it is known by its name or not at all.
    if (setup.has("takeover"))
        return "takeover: " + std::string(setup.value("drill-name"));
    const Setup drill = essentials(setup);
    std::vector<std::string> parts;
    for (const Option& option : allOptions()) {
        if (drill.has(option.key))
            parts.push_back(std::string(option.key) + ": " + std::string(drill.value(option.key)));
    }
    std::ranges::sort(parts); // stored keys must outlive any reordering of the catalogue
    return text::joined(parts, "; ");
}

} // namespace rightwell
