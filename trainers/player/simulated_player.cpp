#include "player/simulated_player.h"

#include "engine/manoeuvres.h"
#include "setup/limits.h"

#include <utility>

namespace rightwell::coach {
namespace {

struct Steering {
    Buttons lean; ///< Held as the piece appears.
    std::vector<Buttons> inputs;
};

std::ptrdiff_t lastPressIn(const std::vector<Buttons>& inputs) {
    std::ptrdiff_t frame = std::ssize(inputs) - 1;
    while (frame > 0 && !inputs[frame].without(inputs[frame - 1]).any())
        --frame;
    return std::max<std::ptrdiff_t>(frame, 0);
}

/// `falling.held` has both directions if either may have been held.
Steering promptly(const Stack& stack, FallingPiece falling, Hands hands, const Placement& to,
                  Reach& reach) {
    const bool leans = falling.held == sideways && hands.at(falling.framesPerRow).usesDas();
    const Buttons toward{to.position.x < falling.position.x ? Button::Left : Button::Right};
    std::optional<Steering> any;
    for (const Buttons lean : {toward, Buttons{}, sideways.without(toward)}) {
        if (leans || falling.held == sideways)
            falling.held = leans ? lean : Buttons{};
        const std::vector<Placement>& placements = reach.search(stack, falling, hands);
        const auto found = std::ranges::find(placements, to.position, &Placement::position);
        if (found != placements.end() && (!any || found->das >= to.das))
            any = {falling.held, reach.routeTo(*found).inputs};
        if (!leans || (found != placements.end() && found->das >= to.das))
            break;
    }
    return any.value_or(Steering{});
}

/// A person whose piece has caught on the stack goes on tapping toward its aim.
void addVainTaps(std::vector<Buttons>& inputs, const Move& move, int gap) {
    const int columns = move.aim.position.x - move.landing.position.x;
    auto frame = std::size_t(lastPressIn(inputs));
    for (int tap = 0; tap < std::abs(columns); ++tap) {
        frame += std::size_t(gap);
        inputs.resize(std::max(inputs.size(), frame + 1));
        inputs[frame - 1] = {};
        inputs[frame] = {columns < 0 ? Button::Left : Button::Right};
    }
}

Steering steeringFor(const Move& move, const Situation& situation, Hands hands, Reach& reach) {
    const FallingPiece& falling = situation.falling;
    if (move.slip == Slip::MistimedTuck) {
        Steering steering = promptly(situation.stack, falling, hands, move.aim, reach);
        const int window =
            approachTo(situation.stack, move.aim.position).rows * falling.framesPerRow;
        steering.inputs.insert(steering.inputs.begin() + lastPressIn(steering.inputs),
                               std::size_t(window), Buttons{});
        return steering;
    }
    if (move.lateBy == 0)
        return promptly(situation.stack, falling, hands, move.landing, reach);
    const auto later = leftAlone(situation.stack, falling, move.lateBy);
    Steering steering =
        later ? promptly(situation.stack, *later, hands, move.landing, reach) : Steering{};
    addVainTaps(steering.inputs, move,
                frameOfTap(1, hands.at(falling.framesPerRow).pace(), falling.region));
    steering.inputs.insert(steering.inputs.begin(), std::size_t(move.lateBy), Buttons{});
    return steering;
}

/// In a game with no last line, a person plans as in the games that the ladder was measured on.
/// Otherwise a roller would risk more on the killscreen, and score less than the ladder says.
Horizon horizonOf(Situation situation, Hands hands) {
    if (!situation.lastLine)
        situation.lastLine = std::max(Ladder::lastLine, situation.progress.lines + 100);
    return situation.horizon(hands);
}

} // namespace

Replay simulate(Replay start, const Weights& weights, const Person& person, std::uint32_t seed,
                Stop stop, const Choose& choose) {
    Dice dice(seed);
    Reach reach;
    Person player = person;
    player.hands = handsIn(start.setup, person.hands);
    player.hands.skill.reset(); // it is the coach's judgement that a person follows, loosely
    SteeredGame game(std::move(start), stop);
    for (int piece = 0; game.goesOn() && piece < stop.pieces.value_or(longestReplay); ++piece) {
        Situation situation = game.situation();
        // A person knows the piece from the preview, and so can hold toward its place beforehand.
        if (piece > 0)
            situation.falling.held = sideways;
        const PieceInHand inHand(player, weights.coach, situation.stack, situation.falling,
                                 horizonOf(situation, player.hands));
        Steering steering;
        if (!inHand.choices().empty()) {
            const Placement aim =
                choose ? choose(situation) : inHand.choose(situation.next, dice).placement;
            steering = steeringFor(inHand.carryOut(aim, dice), situation, player.hands, reach);
        }
        if (piece > 0)
            game.holdAtSpawn(steering.lean);
        game.playPiece(steering.inputs);
    }
    return std::move(game).replay();
}

Well likelyStack(std::uint32_t seed, Roughness roughness, int level, const Weights& weights) {
    struct Kind {
        Range height;
        Range holes;
        float rung;
    };
    const Kind kind = std::array{Kind{{4, 8}, {0, 0}, 12}, Kind{{6, 10}, {1, 2}, 8},
                                 Kind{{8, 12}, {3, 7}, 5}}[std::size_t(roughness)];
    const auto within = [](int value, Range range) {
        return value >= range.least && value <= range.most;
    };
    Dice dice(seed);
    const Person person = Person::onRung(kind.rung, {15});
    Well well;
    auto next = Piece(dice.below(pieceKinds));
    constexpr int warmUp = 15;
    constexpr int mostPieces = 5000;
    for (int piece = 0; piece < mostPieces; ++piece) {
        const int height = well.height();
        if (piece > warmUp && within(height, kind.height) && within(well.holes(), kind.holes))
            break;
        const Piece current = std::exchange(next, Piece(dice.below(pieceKinds)));
        // At the killscreen's speed, nobody would have built much of a stack.
        const Situation now = Situation::of(well, current, next, {std::min(level, 19)});
        const PieceInHand inHand(person, weights.coach, now.stack, now.falling,
                                 now.horizon(person.hands));
        if (inHand.choices().empty() || height >= 14)
            well = {};
        else
            lockInColour(
                well, inHand.carryOut(inHand.choose(next, dice).placement, dice).landing.position);
    }
    return well;
}

} // namespace rightwell::coach
