#pragma once

#include "games/setup.h"
#include "nes/region.h"

/// Which drill a set-up is, and so which records its games count toward.
namespace rightwell {

enum class DrillKind : std::uint8_t {
    Free,
    Pace,
    Transition,
    Qualifier,
    Championship,
    LineCap,
    DasOnly,
    Crash,
    AType,
    BType,
    Level20,
    Marathon, ///< DX's. The NES's Marathon is a `Trainer`.
    Ultra,
    FortyLines,
    Versus,
    VsComputer,
    Mistakes,
    Position,
    Takeover,
    Closer,
    KillScreenEntry,
    Dig,
    Chase,
    Link,
    Ghost,
    Logged,  ///< A full game out of a list of scores.
    Best,    ///< A personal best that was typed in.
    Console, ///< A recording of a real console.
    Trainer, ///< Any other trainer of the catalogue; `Drill::kindName` is its key.
    Unknown, ///< Stored by a later version.
};

/// What makes one attempt at a drill better than another.
enum class Measure : std::uint8_t { Score, RaceTime, Rounds };

/// Ends the key of a recording whose levels do not come as the cartridge's do.
inline constexpr std::string_view foreignLevelUpsKey = "level-ups: foreign";

/// What all attempts at one drill have in common.
struct Drill {
    static Drill of(const Setup& setup);
    static Drill ofRecording(const Setup& setup, bool foreignLevelUps);
    /// From the history's columns of these names. It takes any text, and never throws BadInput.
    static Drill stored(std::string_view game, std::string_view region, std::string_view drill,
                        std::string_view drillKey, std::string_view drillName);

    DrillKind kind = DrillKind::Free;
    RuleSet rules = RuleSet::Nes;
    std::optional<nes::Region> region = nes::Region::Ntsc; ///< None if the rule set has none.
    Measure measure = Measure::Score;
    /// With hints or in slow motion, so it does not show what the player can do.
    bool assisted = false;
    /// False for a try at one piece of "My mistakes", and for a best that was typed in.
    bool isGame = true;
    /// A takeover's key leaves its trainers out, so a stored one goes by its rule set alone.
    bool coachable = true;
    bool fullGame = true;
    bool foreignLevelUps = false;

    std::string kindName = "free"; ///< As the history stores the kind.
    std::string key;               ///< The same for all attempts at this drill, and for no others.
    std::string name;              ///< The player's own, if it has one.

    /// What the key spells. For a takeover that is only the rule set, the assists and the speed.
    Setup setup;
    /// The options that `setup` has, in the order of the key.
    std::vector<const Option*> options;
    /// The parts of a stored key that this version cannot read.
    std::vector<std::string> unknownParts;

    /// As the history stores the region: empty if there is none.
    std::string_view regionName() const;
    /// Whether it begins in the middle of another game.
    bool isTakeover() const { return kind == DrillKind::Takeover || kind == DrillKind::Mistakes; }
    /// Whether an attempt succeeds or fails, at something other than a transition.
    bool isChallenge() const {
        return kind == DrillKind::Closer || kind == DrillKind::KillScreenEntry ||
               kind == DrillKind::Dig || kind == DrillKind::Chase;
    }
    /// Whether it is played in rounds. A race against a ghost is won or lost too, but is one game.
    bool hasRounds() const { return measure == Measure::Rounds && kind != DrillKind::Ghost; }
    /// Spots in games have nothing in common until the player names one.
    bool hasARecord() const { return isGame && (kind != DrillKind::Takeover || !name.empty()); }
    /// Whether the player chooses the level that it starts on.
    bool hasStartLevel() const;
    /// A Transition drill that changes nothing but where the game begins.
    bool isPlainTransition() const;

    bool operator==(const Drill&) const = default;
};

// Single answers, for a caller that has a set-up and needs no more of its `Drill`.

/// From an empty board and zero, with unchanged rules, no assist and no chosen seed.
bool isFullGame(const Setup& setup);
/// Whether the coach understands the game: the NES's A-Type, with the usual board and controls.
bool isCoachable(const Setup& setup);
/// `Drill::kindName`: `free`, `pace`, `transition`, `qualifier` and so on.
std::string drillOf(const Setup& setup);
std::string drillKey(const Setup& setup);

} // namespace rightwell
