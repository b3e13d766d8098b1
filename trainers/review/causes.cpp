#include "review/causes.h"

#include "engine/manoeuvres.h"
#include "engine/misses.h"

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
std::optional<Diagnosis> shownByButtons(const Turn& turn, const Handling& handling,
                                        const Alternatives& alternatives) {
    const auto isBetter = [&](const nes::Position& place) {
        return place != turn.played.position && alternatives.isGood(place);
    };
    const auto isBetterTuck = [&](const nes::Position& place) {
        return !isDrop(turn, place) && isBetter(place);
    };
    const auto firstOf = [](const std::vector<nes::Position>& places, auto fits) {
        const auto found = std::ranges::find_if(places, fits);
        return found == places.end() ? std::nullopt : std::optional(*found);
    };
    if (const auto aim =
            turn.hasLostCharge() ? firstOf(handling.placesIfCharged(), isBetter) : std::nullopt)
        return Diagnosis{Cause::DasLost, *aim};
    if (const auto aim = firstOf(handling.placesIfRetimed(), isBetterTuck))
        return Diagnosis{Cause::MissedTuck, *aim};
    if (const auto aim = firstOf(handling.placesIfSooner(), isBetter))
        return Diagnosis{Cause::Late, *aim};
    // The player was still asking for more when the stack stopped the piece.
    const nes::Position& played = turn.played.position;
    const Buttons wanted = handling.wanted();
    for (const nes::Position& aim : alternatives.good) {
        if (liesBeyond(aim, played) && isDrop(turn, aim) &&
            wanted.has(aim.x < played.x ? Button::Left : Button::Right))
            return Diagnosis{Cause::Short, aim};
    }
    return std::nullopt;
}

/// Without buttons, only what the boards and the DAS counter suggest.
std::optional<Diagnosis> suggestedByBoards(const Turn& turn, Hands hands,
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
                return Diagnosis{Cause::DasLost, aim.position};
        }
    }
    for (const nes::Position& aim : alternatives.good) {
        if (approachTo(stack, aim).missed == played)
            return Diagnosis{Cause::MissedTuck, aim};
    }
    return std::nullopt;
}

/// The one press more or fewer that would have taken the piece to `aim`.
std::optional<Cause> pressAway(const nes::Position& played, const nes::Position& aim) {
    if (aim.rot != played.rot && aim.x == played.x)
        return Cause::WrongTurn;
    if (aim.rot != played.rot || std::abs(aim.x - played.x) != 1)
        return std::nullopt;
    return liesBeyond(aim, played) ? Cause::Short : Cause::Overshoot;
}

} // namespace

Diagnosis diagnose(const Turn& turn, Hands hands, const Alternatives& alternatives) {
    if (const auto shown =
            turn.handling ? shownByButtons(turn, *turn.handling, alternatives) : std::nullopt)
        return *shown;
    // A tuck or a spin does not happen by accident, and a passable place may well have been meant.
    if (!alternatives.playedLooksUnmeant || !isDrop(turn, turn.played.position))
        return {Cause::Choice, turn.played.position};
    if (const auto suggested =
            turn.handling ? std::nullopt : suggestedByBoards(turn, hands, alternatives))
        return *suggested;
    for (const nes::Position& aim : alternatives.good) {
        if (const auto cause = pressAway(turn.played.position, aim); cause && isDrop(turn, aim))
            return {*cause, aim};
    }
    return {Cause::Choice, turn.played.position};
}

} // namespace rightwell::coach
