#pragma once

#include "games/drill_types.h"
#include "nes/region.h"

/// Which drill a set-up is, and so which records its games count toward.
namespace rightwell {

/// Ends the key of a recording whose levels do not come as the cartridge's do.
inline constexpr std::string_view foreignLevelUpsKey = "level-ups: foreign";

/// What all attempts at one drill have in common.
struct Drill {
    static Drill of(const Setup& setup);
    static Drill ofRecording(const Setup& setup, bool foreignLevelUps);
    /// Rebuilds a drill from the history's columns of the same names. Accepts any text, and never
    /// throws BadInput.
    static Drill stored(std::string_view game, std::string_view region, std::string_view drill,
                        std::string_view drillKey, std::string_view drillName);

    const DrillType* type = &drillTypeNamed("free"); ///< Never null.
    RuleSet rules = RuleSet::Nes;
    std::optional<nes::Region> region = nes::Region::Ntsc; ///< None if the rule set has none.
    /// With hints or in slow motion, so it does not show what the player can do.
    bool assisted = false;
    /// Whether the coach can grade it. A takeover's key omits its trainers, so for a stored
    /// takeover only the rule set decides this.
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
    bool isTakeover() const { return type->isTakeover; }
    /// Whether an attempt succeeds or fails, at something other than a transition.
    bool isChallenge() const { return type->challenge.has_value(); }
    bool hasRounds() const { return type->measure == Measure::Rounds && !type->isRace; }
    bool isAgainstTheComputer() const;
    /// Whether a best is kept for the drill. Takeovers start from unrelated positions, so they have
    /// a record only once the player names one.
    bool hasARecord() const { return type->isGame && (!isTakeover() || !name.empty()); }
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
