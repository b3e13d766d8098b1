#include "logbook/logged_game.h"

#include "drills/transition.h"
#include "setup/text.h"

namespace rightwell {

void Entry::addNotesOf(const Entry& other) {
    if (note.find(other.note) == std::string::npos)
        note += (note.empty() ? "" : "\n") + other.note;
    for (const std::string_view tag : text::split(other.tags, ",")) {
        if (std::ranges::count(text::split(tags, ","), tag) == 0)
            tags.append(tags.empty() ? "" : ", ").append(tag);
    }
}

std::optional<bool> LoggedGame::survivedTransition() const {
    // A takeover of an attempt can be survived too, but is not one of the drill's.
    if (!drill->fullGame)
        return drill->isTakeover() || drill->isChallenge() || drill->assisted ? std::nullopt
                                                                              : succeeded();
    if (!isGame() || doubtful || !traitsOf(drill->rules).hasKillScreen || lines == 0)
        return std::nullopt;
    static const auto transitions = [] {
        std::array<int, nes::highestLevel + 1> byLevel{};
        for (int level = 0; level <= nes::highestLevel; ++level)
            byLevel[level] = nes::Progress{level}.nextLevelUp().value_or(0);
        return byLevel;
    }();
    // It is judged over the lines that the drill would have played.
    const int past = lines - transitions[std::clamp(startLevel, 0, nes::highestLevel)];
    if (past >= Survival::usualLines)
        return true;
    return past >= -Survival::runUp && isLost() ? std::optional(false) : std::nullopt;
}

} // namespace rightwell
