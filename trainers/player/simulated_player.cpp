#include "player/simulated_player.h"

#include "engine/manoeuvres.h"

#include <random>

namespace rightwell::coach {
namespace {

/// Not <random>'s distributions: they differ from one library to the next.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_random(seed) {}

    bool chance(double share) { return double(m_random()) / 0x1p32 < share; }
    int between(int least, int most) {
        return least + int(m_random() % unsigned(most - least + 1));
    }

private:
    std::mt19937 m_random;
};

/// Where a slip of one press sends a piece that was aimed at `aim`; none if there is no slip.
std::optional<nes::Position> slipFrom(const nes::Position& aim, const Situation& situation,
                                      const SlipRates& slips, Dice& dice) {
    const int away = aim.x - situation.falling.position.x;
    const int outwards = away > 0 ? 1 : -1;
    // A wall stops a tap too many, and the square has no wrong turn.
    if (away != 0 && dice.chance(slips.tapShort))
        return droppedFromTop(situation.stack, aim.moved(-outwards, 0));
    if (dice.chance(slips.tapTooFar))
        return droppedFromTop(situation.stack, aim.moved(outwards, 0));
    if (dice.chance(slips.wrongTurn))
        return droppedFromTop(situation.stack, aim.turned(dice.chance(0.5) ? 1 : -1));
    return std::nullopt;
}

/// Puts off the last press, and all that follows it.
void delayLastPress(std::vector<Buttons>& inputs, int frames) {
    for (std::ptrdiff_t frame = std::ssize(inputs) - 1; frame > 0; --frame) {
        if (inputs[frame].without(inputs[frame - 1]).any()) {
            inputs.insert(inputs.begin() + frame, std::size_t(frames), Buttons{});
            return;
        }
    }
}

std::vector<Buttons> steer(const SimulatedPlayer& player, Dice& dice, Advisor& advisor,
                           const Situation& situation) {
    const std::vector<Advice> advice = advisor.advise(situation, player.lookAhead);
    if (advice.empty())
        return {};
    const SlipRates slips =
        player.slips.times(situation.falling.framesPerRow <= 2 ? player.slipsFrom19 : 1);
    constexpr int furthestDownTheList = 5;
    const int choices = int(std::ranges::count_if(advice, &Advice::open));
    const int rank = choices > 1 && dice.chance(slips.poorChoice)
                         ? dice.between(1, std::min(choices - 1, furthestDownTheList))
                         : 0;
    const nes::Position aim = advice[rank].position();
    if (const auto slip = slipFrom(aim, situation, slips, dice)) {
        if (auto inputs = directInputsTo(situation, advisor.hands(), *slip))
            return *inputs;
    }
    std::vector<Buttons> inputs = advisor.inputsTo(situation, aim);
    const int row = situation.falling.framesPerRow;
    if (approachTo(situation.stack, aim).manoeuvre != Manoeuvre::Drop &&
        dice.chance(slips.mistimedTuck))
        delayLastPress(inputs, dice.between(row, row + 2));
    else if (dice.chance(slips.lateStart))
        inputs.insert(inputs.begin(), std::size_t(dice.between(3, 12)), Buttons{});
    return inputs;
}

} // namespace

SlipRates SlipRates::typical(double share) {
    return {.tapShort = 0.2 * share,
            .tapTooFar = 0.1 * share,
            .wrongTurn = 0.1 * share,
            .lateStart = 0.2 * share,
            .mistimedTuck = 2 * share, // few pieces are tucked
            .poorChoice = 0.4 * share};
}

SlipRates SlipRates::times(double factor) const {
    return {tapShort * factor,  tapTooFar * factor,    wrongTurn * factor,
            lateStart * factor, mistimedTuck * factor, poorChoice * factor};
}

Replay simulate(Replay start, const Network& network, const SimulatedPlayer& player,
                std::uint32_t seed, Stop stop) {
    Dice dice(seed);
    Advisor advisor(network, handsIn(start.setup, player.hands), player.aggression);
    return playOn(std::move(start), network, player.hands, stop,
                  [&](Advisor&, const Situation& situation) {
                      return steer(player, dice, advisor, situation);
                  });
}

} // namespace rightwell::coach
