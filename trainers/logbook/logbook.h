#pragma once

#include "dx/power.h"
#include "rule_set.h"
#include "statistics/figures.h"

#include <span>
#include <vector>

/// The player's games as a list, and what follows from the list: sessions, means and bests.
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
    bool dateApproximate = false;
    std::string game = "nes";
    std::string region = "ntsc";
    std::string drill = "free";
    std::string drillKey;
    std::string drillName;
    Source source = Source::Played;
    Outcome outcome = Outcome::ToppedOut;
    bool mine = true;
    bool fullGame = false;
    bool doubtful = false;                 ///< Its figures cannot be trusted enough for a record.
    bool flagged = false;                  ///< Its replay does not give its stored score.
    std::optional<std::int64_t> qualifier; ///< When its qualifier began.
    int profile = 0;                       ///< Of DX: 1-3, or 0 for the guest.
    std::string note;
    std::string tags; ///< Separated by ", ".

    bool cutShort() const {
        return outcome == Outcome::Abandoned || outcome == Outcome::Interrupted;
    }
    /// An attempt at one piece of "My mistakes" is stored, but is counted nowhere.
    bool isGame() const { return drill != "mistakes"; }
    bool setsBests() const { return mine && fullGame && !doubtful; }
    /// Spots in games have nothing in common until the player names one.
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

/// What the coach made of a game.
struct ReportCard {
    bool graded = false;
    std::optional<double> accuracyBefore; ///< The transition; from 0 to 1.
    std::optional<double> accuracyAfter;
    std::optional<int> reaction; ///< In frames.
};

/// An entry with the few figures that lists and charts need, so that years of them fit in memory.
struct LoggedGame : Entry, ReportCard {
    int session = 0; ///< From 1; 0 for what is no game and falls in no session.
    int startLevel = 0;
    int endLevel = 0;
    int lines = 0;
    std::int64_t score = 0;
    std::int64_t duration = 0;
    std::optional<bool> survived;
    std::optional<double> tetrisRate;
    std::optional<std::int64_t> transition;
    std::optional<std::int64_t> postTransition;
    std::optional<double> dasAverage;
    std::optional<double> tapHertz;
    std::optional<int> power;
    std::optional<int> roundsWon;
    std::optional<int> roundsLost;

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

using Games = std::vector<const LoggedGame*>;

/// Numbers the sessions of games that are given to it oldest first.
class SessionNumbers {
public:
    int numberOf(const Entry& game);

private:
    struct Open {
        int number = 0;
        std::int64_t endedAt = 0;
    };
    // Somebody else's games neither join the player's sessions nor bridge a gap between two.
    std::array<Open, 2> m_byOwner{};
    int m_sessions = 0;
};

/// Every game, oldest first, each with its session's number.
class Logbook {
public:
    /// A longer gap than this between one game's end and the next one's start ends a session.
    static constexpr std::int64_t sessionGap = std::int64_t{2} * 60 * 60 * 1000;

    Logbook() = default;
    explicit Logbook(std::vector<LoggedGame> games);

    /// Adds a game, or replaces the one with its id.
    void put(LoggedGame game);
    /// Replaces the game with its id by one of the same time and owner. Quicker than `put`.
    void replace(LoggedGame game);
    /// Replaces the entries of the games with these fingerprints.
    void edit(const std::vector<Entry>& entries);
    void grade(std::int64_t id, const ReportCard& card);
    const std::vector<LoggedGame>& games() const { return m_games; }
    const LoggedGame* find(std::int64_t id) const;

    /// The player's own attempts at one drill, oldest first.
    Games attemptsAt(std::string_view drillKey) const;
    /// The personal best of one rule set, region and start level.
    const LoggedGame* best(std::string_view game, std::string_view region, int startLevel) const;
    /// A DX profile as its games have left it. The guest, 0, has only those since `launchedAt`.
    dx::Profile profile(int number, std::int64_t launchedAt) const;

private:
    void numberSessions();

    std::vector<LoggedGame> m_games;
};

struct Summary {
    int games = 0;
    int maxouts = 0;
    int judged = 0; ///< Attempts that could be survived or failed.
    int survived = 0;
    int matches = 0; ///< That were played to their end.
    int matchesWon = 0;
    std::optional<std::int64_t> fastest; ///< Of races, in milliseconds.
    std::optional<std::int64_t> best;
    std::optional<double> median;
    std::optional<double> mean;
};

/// Games that are not complete can be the best, but stay out of the means unless asked for.
Summary summarise(std::span<const LoggedGame* const> games, bool withCutShort = false);

std::optional<double> medianOf(std::vector<double> values);

struct QualifierResult {
    int games = 0;
    int maxouts = 0;
    std::optional<std::int64_t> kicker; ///< The best score below the bar.

    void add(std::int64_t score, std::int64_t bar);
    bool operator==(const QualifierResult&) const = default;
};

} // namespace rightwell
