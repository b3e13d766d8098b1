#pragma once

#include "rule_set.h"
#include "statistics/figures.h"

namespace rightwell {

enum class Source : std::uint8_t { Played, Imported, Coach };
inline constexpr std::array<std::string_view, 3> sourceNames{"played", "imported", "coach"};

/// What is known of a stored game besides its statistics. Times are UTC milliseconds.
struct Entry {
    std::int64_t id = 0;
    /// The same for the same game, however its file is spelt, packed or dated.
    std::string fingerprint;
    std::int64_t startedAt = 0;
    std::int64_t endedAt = 0;
    std::string game = "nes";
    std::string region = "ntsc";
    std::string drill = "free";
    std::string drillKey;
    std::string drillName;
    std::string note;
    std::string tags;                      ///< Separated by ", ".
    std::optional<std::int64_t> qualifier; ///< When its qualifier began.
    Source source = Source::Played;
    Outcome outcome = Outcome::ToppedOut;
    bool dateApproximate = false;
    bool mine = true;
    bool fullGame = false;
    bool doubtful = false; ///< Its figures cannot be trusted enough for a record.
    bool flagged = false;  ///< Its replay does not give its stored score.
    int profile = 0;       ///< Of DX: 1-3, or 0 for the guest.

    bool operator==(const Entry&) const = default;

    bool cutShort() const {
        return outcome == Outcome::Abandoned || outcome == Outcome::Interrupted;
    }
    /// An attempt at one piece of "My mistakes" is stored, but is counted nowhere.
    bool isGame() const { return drill != "mistakes"; }
    bool setsBests() const { return mine && fullGame && !doubtful; }
    /// Whether it counts in its drill's record. Takeovers start from different positions, so they
    /// share a record only once the player has named the position.
    bool hasARecord() const {
        return mine && !doubtful && isGame() && (drill != "takeover" || !drillName.empty());
    }
    /// With hints or in slow motion, so it does not show what the player can do.
    bool assisted() const {
        // A takeover's key begins with its name, which can be any text.
        const std::size_t from =
            drill == "takeover" ? std::string_view("takeover: ").size() + drillName.size() : 0;
        return drillKey.find("assists: ", from) != std::string::npos ||
               drillKey.find("speed: ", from) != std::string::npos;
    }
};

/// The summary of a game's grades that the history keeps.
struct ReportCard {
    bool graded = false;
    std::optional<double> accuracyBefore; ///< Before the transition; from 0 to 1.
    std::optional<double> accuracyAfter;
    std::optional<int> reaction; ///< In frames.
    bool byOlderCoach = false;   ///< It is due to be graded again.

    bool operator==(const ReportCard&) const = default;
};

/// An entry with the few figures that lists and charts need, so that years of them fit in memory.
struct LoggedGame : Entry, ListedFigures, ReportCard {
    int session = 0; ///< From 1; 0 for what is no game and falls in no session.

    bool operator==(const LoggedGame&) const = default;
    /// Played to its end, or to its drill's goal however it was left after that.
    bool complete() const { return !cutShort() || survived.value_or(false); }
    bool isMaxout() const { return setsBests() && score >= scoreCapOf(ruleSetNamed(game)); }
    bool isMatch() const { return roundsWon.has_value(); }
    /// In milliseconds, if this was a race that was run to its end.
    std::optional<std::int64_t> raceTime() const {
        return drill == "40-lines" && outcome == Outcome::Finished ? std::optional(duration)
                                                                   : std::nullopt;
    }
    /// A takeover of such an attempt can be survived too, but is not one of the drill's.
    bool isTransitionAttempt() const {
        return survived && drill != "takeover" && isGame() && !assisted();
    }
};

} // namespace rightwell
