#pragma once

#include "dx/power.h"
#include "logbook/game_list.h"

#include <span>
#include <vector>

/// The player's games as a list, and what follows from the list: sessions, means and bests.
namespace rightwell {

/// Pointers into a logbook. They are valid while that logbook, or a copy of it, stays unchanged.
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

/// Every game, oldest first, each with its session's number. A copy is cheap, since it shares the
/// games, and no change to one copy shows in another or disturbs a thread that reads it.
class Logbook {
public:
    /// A longer gap than this between one game's end and the next one's start ends a session.
    static constexpr std::int64_t sessionGap = std::int64_t{2} * 60 * 60 * 1000;

    class Builder;

    Logbook() = default;
    explicit Logbook(std::vector<LoggedGame> games);

    /// Adds a game, or replaces the one with its id.
    void put(LoggedGame game);
    /// Replaces the game with its id, if there is one, by one of the same time and owner.
    void replace(LoggedGame game);
    /// Replaces the entries of the games with these fingerprints.
    void edit(const std::vector<Entry>& entries);
    void grade(std::int64_t id, const GradeSummary& summary, std::optional<bool> inTrouble = {});
    const GameList& games() const { return m_games; }
    const LoggedGame* find(std::int64_t id) const;

    /// The player's own attempts at one drill, oldest first, without the idle ones.
    Games attemptsAt(std::string_view drillKey) const;
    /// The personal best of one rule set and region, from one start level or from any.
    const LoggedGame* best(RuleSet rules, std::optional<nes::Region> region,
                           std::optional<int> startLevel, bool withReplay = false) const;
    /// A DX profile as its games have left it. The guest, 0, has only those since `launchedAt`.
    dx::Profile profile(int number, std::int64_t launchedAt) const;

private:
    std::optional<std::size_t> indexOf(std::int64_t id) const;
    /// Gives its session's number to a game that is about to become the latest.
    void admit(LoggedGame& game);

    GameList m_games;
    SessionNumbers m_sessions; ///< As the latest game has left them.
    std::int64_t m_highestId = 0;
};

/// Makes a logbook of games that are given to it oldest first. Where they are the same as an
/// earlier logbook's, the two share them, so reading a history again takes little more memory.
class Logbook::Builder {
public:
    explicit Builder(const Logbook& earlier) : m_earlier(earlier.m_games) {}

    void add(LoggedGame game);
    Logbook finish();

private:
    void closeBlock();

    GameList m_earlier;
    Logbook m_logbook;
    GameList::Block m_block;
};

/// Some games of a logbook, with a copy of it that keeps the pointers valid. Use this to hold on to
/// games while the logbook may change.
struct HeldGames : Games {
    Logbook logbook;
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

} // namespace rightwell
