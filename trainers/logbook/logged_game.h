#pragma once

#include "games/identity.h"
#include "logbook/habit.h"
#include "statistics/figures.h"

#include <memory>

namespace rightwell {

/// A game from a `List` of scores has figures but no replay.
enum class Source : std::uint8_t { Played, Imported, Coach, List };
inline constexpr std::array<std::string_view, 4> sourceNames{"played", "imported", "coach",
                                                             "logged"};

/// A drill that many games can point to. It compares by value.
class SharedDrill {
public:
    /// The default is free play from level 0, marked as not a full game so that it sets no best.
    SharedDrill() {
        static const SharedDrill usual([] {
            Drill drill;
            drill.fullGame = false;
            return drill;
        }());
        m_drill = usual.m_drill;
    }
    SharedDrill(Drill drill) : m_drill(std::make_shared<const Drill>(std::move(drill))) {}

    const Drill& operator*() const { return *m_drill; }
    const Drill* operator->() const { return m_drill.get(); }
    bool operator==(const SharedDrill& other) const {
        return m_drill == other.m_drill || *m_drill == *other.m_drill;
    }

private:
    std::shared_ptr<const Drill> m_drill;
};

/// What is known of a stored game besides its statistics. Times are UTC milliseconds.
struct Entry {
    std::int64_t id = 0;
    /// The same for the same game, however its file is spelt, packed or dated.
    std::string fingerprint;
    std::int64_t startedAt = 0;
    std::int64_t endedAt = 0;
    SharedDrill drill;
    std::string note;
    std::string tags;                      ///< Separated by ", ".
    std::optional<std::int64_t> qualifier; ///< When its qualifier began.
    Source source = Source::Played;
    Outcome outcome = Outcome::ToppedOut;
    bool dateApproximate = false;
    bool mine = true;
    bool doubtful = false; ///< Its figures cannot be trusted enough for a record.
    bool flagged = false;  ///< Its replay does not give its stored score.
    int profile = 0;       ///< Of DX: 1-3, or 0 for the guest.

    bool operator==(const Entry&) const = default;

    bool cutShort() const {
        return outcome == Outcome::Abandoned || outcome == Outcome::Interrupted;
    }
    bool isGame() const { return drill->type->isGame; }
    /// A try at one piece of "My mistakes" is stored, but no screen lists or counts it.
    bool isListed() const { return drill->type->isListed; }
    bool hasReplay() const { return source != Source::List; }
    bool setsBests() const { return mine && drill->fullGame && !doubtful; }
    /// Whether it counts in its drill's record.
    bool hasARecord() const { return mine && !doubtful && drill->hasARecord(); }
    /// For two entries of one game: adds the note and the tags that this one lacks.
    void addNotesOf(const Entry& other);
    void takeDateOf(const Entry& other) {
        endedAt += other.startedAt - startedAt;
        startedAt = other.startedAt;
        dateApproximate = other.dateApproximate;
    }
    /// For a recording whose region the player corrects. The history works out what follows.
    void setRegion(nes::Region region) {
        Drill corrected = *drill;
        corrected.region = region;
        drill = std::move(corrected);
    }
};

/// How often placements that need exact timing were missed.
struct MissCounts {
    struct Side {
        /// A weighted count of such placements: 1 for one that allows a single frame, and less the
        /// more frames it allows.
        double tight = 0;
        int missed = 0;
        bool operator==(const Side&) const = default;
    };
    Side left;
    Side right;

    void add(const MissCounts& other) {
        left = {left.tight + other.left.tight, left.missed + other.left.missed};
        right = {right.tight + other.right.tight, right.missed + other.right.missed};
    }
    bool operator==(const MissCounts&) const = default;
};

/// The summary of a game's grades that the history keeps.
struct GradeSummary {
    bool graded = false;
    std::optional<double> accuracyBefore; ///< Before the transition; from 0 to 1.
    std::optional<double> accuracyAfter;
    std::optional<int> reaction; ///< In frames.
    bool byOlderCoach = false;   ///< It is due to be graded again.
    MissCounts misses = {};
    Cause cause = Cause::None;
    Habit habit = Habit::None;
    // How fast the player tapped, in Hz. None with too few taps.
    std::optional<int> hertzLeft = {};
    std::optional<int> hertzRight = {};
    // The same at each speed, where 0 is DAS.
    std::optional<int> hertzBefore19 = {};
    std::optional<int> hertzFrom19 = {};

    Death death() const { return {cause, habit}; }
    bool operator==(const GradeSummary&) const = default;
};

/// An entry with the few figures that lists and charts need, so that years of them fit in memory.
struct LoggedGame : Entry, ListedFigures, GradeSummary {
    int session = 0; ///< From 1; 0 for an entry that is not a game and is outside every session.

    bool operator==(const LoggedGame&) const = default;
    /// Whether it ended in a top-out, or was left on the way to one.
    bool isLost() const { return outcome == Outcome::ToppedOut || inTrouble; }
    /// Whether the game was played out: not cut short, or left only once it was lost or had reached
    /// its drill's goal.
    bool complete() const { return !cutShort() || isLost() || survived.value_or(false); }
    /// Whether its score belongs in a mean or a median.
    bool isAveraged(bool withCutShort) const {
        return isGame() && !doubtful && !idle && (withCutShort || complete());
    }
    bool isMaxout() const { return setsBests() && score >= scoreCapOf(drill->rules); }
    bool isMatch() const { return roundsWon.has_value(); }
    /// In milliseconds, if this was a race that was run to its end.
    std::optional<std::int64_t> raceTime() const {
        return drill->type->measure == Measure::RaceTime && outcome == Outcome::Finished
                   ? std::optional(duration)
                   : std::nullopt;
    }
    /// Whether it reached its drill's goal. None if there is none, or it was cut short on the way.
    std::optional<bool> succeeded() const {
        return complete() && !idle && !doubtful ? survived : std::nullopt;
    }
    /// As `succeeded`, but for surviving the first level-up, in the Transition drill or a full
    /// game.
    std::optional<bool> survivedTransition() const;
};

} // namespace rightwell
