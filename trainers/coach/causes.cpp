#include "coach/causes.h"

#include "coach/manoeuvres.h"
#include "coach/misses.h"

namespace rightwell::coach {
namespace {

constexpr int spawnColumn = nes::Position{}.x;

bool isDrop(const Turn& turn, const nes::Position& position) {
    return approachTo(turn.situation.stack, position).manoeuvre == Manoeuvre::Drop;
}

/// Whether `aim` is turned like the played piece, and further out on the same side.
bool liesBeyond(const nes::Position& aim, const nes::Position& played) {
    return aim.rot == played.rot && (aim.x - played.x) * (played.x - spawnColumn) >= 0 &&
           aim.x != played.x;
}

/// Tries the player's own presses again with one thing changed.
std::optional<Cause> shownByButtons(const Turn& turn, const Handling& handling,
                                    const Alternatives& alternatives) {
    const auto isBetter = [&](const nes::Position& place) {
        return place != turn.played.position && alternatives.isGood(place);
    };
    const auto isBetterTuck = [&](const nes::Position& place) {
        return !isDrop(turn, place) && isBetter(place);
    };
    if (turn.hasLostCharge() && std::ranges::any_of(handling.placesIfCharged(), isBetter))
        return Cause::DasLost;
    if (std::ranges::any_of(handling.placesIfRetimed(), isBetterTuck))
        return Cause::MissedTuck;
    if (std::ranges::any_of(handling.placesIfSooner(), isBetter))
        return Cause::Late;
    // The player was still asking for more when the stack stopped the piece.
    const nes::Position& played = turn.played.position;
    const Buttons wanted = handling.wanted();
    for (const nes::Position& aim : alternatives.good) {
        if (liesBeyond(aim, played) && isDrop(turn, aim) &&
            wanted.has(aim.x < played.x ? Button::Left : Button::Right))
            return Cause::Short;
    }
    return std::nullopt;
}

/// Without buttons, only what the boards and the DAS counter suggest.
std::optional<Cause> suggestedByBoards(const Turn& turn, Hands hands,
                                       const Alternatives& alternatives) {
    const Stack& stack = turn.situation.stack;
    const nes::Position& played = turn.played.position;
    if (hands.at(turn.situation.falling.framesPerRow).usesDas() && turn.hasLostCharge()) {
        FallingPiece charged = turn.situation.falling;
        charged.das = nes::timingOf(charged.region).dasDelay;
        Reach reach;
        for (const Placement& aim : reach.search(stack, charged, hands)) {
            if (liesBeyond(aim.position, played) &&
                isReachedByHolding(stack, charged, aim.position) &&
                !isReachedByHolding(stack, turn.situation.falling, aim.position) &&
                alternatives.isGood(aim.position))
                return Cause::DasLost;
        }
    }
    for (const nes::Position& aim : alternatives.good) {
        if (approachTo(stack, aim).missed == played)
            return Cause::MissedTuck;
    }
    return std::nullopt;
}

/// The one press more or fewer that would have taken the piece to `aim`.
std::optional<Cause> pressAway(const nes::Position& played, const nes::Position& aim) {
    if (aim.rot != played.rot)
        return aim.x == played.x ? std::optional(Cause::WrongTurn) : std::nullopt;
    if (std::abs(aim.x - played.x) != 1)
        return std::nullopt;
    return liesBeyond(aim, played) ? Cause::Short : Cause::Overshoot;
}

} // namespace

Cause causeOf(const Turn& turn, Hands hands, const Alternatives& alternatives) {
    if (const auto shown =
            turn.handling ? shownByButtons(turn, *turn.handling, alternatives) : std::nullopt)
        return *shown;
    // A tuck or a spin does not happen by accident, and a passable place may well have been meant.
    if (!alternatives.playedLooksUnmeant || !isDrop(turn, turn.played.position))
        return Cause::Choice;
    if (const auto suggested =
            turn.handling ? std::nullopt : suggestedByBoards(turn, hands, alternatives))
        return *suggested;
    for (const nes::Position& aim : alternatives.good) {
        if (const auto cause = pressAway(turn.played.position, aim); cause && isDrop(turn, aim))
            return *cause;
    }
    return Cause::Choice;
}

} // namespace rightwell::coach
