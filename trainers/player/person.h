#pragma once

#include "engine/costs.h"
#include "player/dice.h"

#include <span>

/// The one simulated person, a piece at a time. Rivals, made-up stacks, tests and training use it.
namespace rightwell::coach {

/// The ways in which hands fail.
enum class Slip : std::uint8_t { TapShort, TapTooFar, WrongTurn, LateStart, MistimedTuck };
inline constexpr std::array allSlips{Slip::TapShort, Slip::TapTooFar, Slip::WrongTurn,
                                     Slip::LateStart, Slip::MistimedTuck};

/// Somebody who judges stacks as the coach does at a glance, but chooses loosely and slips. Both
/// get worse as the stack rises and as pieces fall faster. With no faults given, there are none.
struct Person {
    /// From 0 to `Skill::rungs - 1`.
    static Person onRung(float rung, Hands hands);

    Hands hands;
    /// The chance of each `Slip` on a low stack at level 18's speed, for a piece that allows it.
    std::array<double, allSlips.size()> slips = {};
    int latestStart = 26; ///< In frames.
    /// A placement that costs a tenth of this more than the best is chosen about half as often.
    float looseness = 0;
    float looserFrom19 = 1;        ///< How many times more, at level 19's speed and above.
    double ignoresPreview = 0;     ///< The share of pieces.
    float caution = 1;             ///< How many times more than the coach they fear a top-out.
    float dislikesHoles = 0;       ///< What each covered cell seems to cost, beyond what it does.
    float likesClears = 0;         ///< What clearing a line seems to be worth, beyond what it is.
    float rung = Skill::rungs - 1; ///< It decides which tucks and spins are thought of.

    double& chanceOf(Slip slip) { return slips[std::size_t(slip)]; }
};

/// What became of one piece.
struct Move {
    Placement aim;
    Placement landing = aim;
    int lateBy = 0; ///< In frames.
    std::optional<Slip> slip = {};
};

/// One piece in a person's hands.
class PieceInHand {
public:
    /// `horizon` is the coach's own, with no person in it.
    PieceInHand(const Person& person, const Network& coach, const Stack& stack,
                const FallingPiece& falling, const Horizon& horizon);

    /// The placements that the person thinks of. None if the game is over.
    std::span<const Candidate> choices() const { return m_choices; }
    /// The chance of each choice. Without `next`, for one who does not look at the preview.
    std::vector<float> chancesOfChoices(std::optional<Piece> next) const;
    double chanceOfIgnoringPreview() const;
    const Candidate& choose(Piece next, Dice& dice) const;

    double chanceOf(Slip slip) const;
    /// With this slip, if it makes any difference.
    Move slipping(const Placement& aim, Slip slip, Dice& dice) const;
    /// With whichever slip the dice give, if any.
    Move carryOut(const Placement& aim, Dice& dice) const;

private:
    Move late(const Placement& aim, int frames) const;

    const Person& m_person;
    Stack m_stack;
    FallingPiece m_falling;
    float m_restOfGame;
    float m_pressure; ///< How many times more than usual the person errs.
    mutable Reach m_reach;
    std::vector<Placement> m_reachable;
    std::vector<Candidate> m_choices;
};

/// The piece after so many frames in which nothing is pressed. None if it has locked by then.
std::optional<FallingPiece> leftAlone(const Stack& stack, FallingPiece falling, int frames);

} // namespace rightwell::coach
