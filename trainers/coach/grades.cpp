#include "coach/grades.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// The cost of a healthy stack. On a worse one every choice matters more, so losses count less.
constexpr float healthyCost = 1500;
/// Where each mark ends, in points before the level multiplies them: a Tetris pays 1,200.
constexpr std::array markLimits{25.0F, 170.0F, 400.0F, 1000.0F};
constexpr float lossThatHalvesAccuracy = 350;

float weightOf(float loss, float bestCost) {
    return loss * std::sqrt(healthyCost / std::max(bestCost, healthyCost));
}

const Advice* bestOf(const std::vector<Advice>& advice, const Opening& opening) {
    const Advice* best = nullptr;
    for (const Advice& one : advice) {
        if ((!best || one.cost < best->cost) &&
            std::ranges::count(opening.open, one.position()) > 0)
            best = &one;
    }
    return best;
}

/// The loss, and against what. Nobody is blamed for an opening that was sound until the next piece
/// showed, only for what could still be done from there.
std::pair<float, const Advice*> lossOf(const Advice& played, const std::vector<Advice>& advice,
                                       const std::vector<Opening>& openings) {
    std::pair result{played.cost - advice.front().cost, &advice.front()};
    for (const Opening& opening : openings) {
        if (std::ranges::count(opening.open, played.position()) == 0)
            continue;
        const Advice* adjusted = bestOf(advice, opening);
        const float setOff = opening.cost - openings.front().cost;
        const float adjustment = played.cost - adjusted->cost;
        if (setOff + adjustment < result.first)
            result = {setOff + adjustment, adjustment > setOff ? adjusted : &advice.front()};
    }
    return result;
}

bool wasOnItsWay(const Turn& turn, const nes::Position& to) {
    const nes::Position& played = turn.played.position;
    const int away = to.x - played.x;
    if (to.rot != played.rot)
        return turn.handling.turnFailed && std::abs(away) <= 1;
    return away != 0 && turn.handling.wanted.has(away < 0 ? Button::Left : Button::Right);
}

} // namespace

Grade gradeOf(const Turn& turn, Advisor& advisor) {
    const Situation& situation = turn.situation;
    const std::vector<Advice> advice =
        advisor.advise(situation, Advisor::enough, turn.played.position);
    // Only the place is graded, so it is given whatever charge the coach would have kept for it.
    const auto listed = std::ranges::find(advice, turn.played.position, &Advice::position);
    const Advice played = listed != advice.end() ? *listed : advisor.weigh(situation, turn.played);
    Grade grade{turn.piece,        situation.progress.lines, turn.afterTransition,
                played.position(), played.position(),        played.candidate.cleared};
    if (advice.empty())
        return grade;
    const auto loss = lossOf(played, advice, advisor.openings());
    if (loss.first <= 0)
        return grade;

    const Advice& better = *loss.second;
    const float weight = weightOf(loss.first, better.cost);
    grade.better = better.position();
    grade.loss = std::llround(loss.first * float(situation.progress.level + 1));
    grade.accuracy = std::exp2(-weight / lossThatHalvesAccuracy);
    grade.mark = Mark(std::ranges::lower_bound(markLimits, weight) - markLimits.begin());
    grade.reason = reasonFor(situation.stack, played.candidate, better.candidate, situation.next);
    const float addedRisk =
        played.candidate.before(situation.next).risk - better.candidate.before(situation.next).risk;
    grade.risksTopOut =
        grade.mark >= Mark::Mistake && addedRisk * situation.restOfGame() > loss.first / 2;
    const auto isGood = [&](const Advice& one) {
        return weightOf(one.cost - better.cost, better.cost) <= markLimits[1];
    };
    grade.misdrop = grade.mark > Mark::Good && std::ranges::any_of(advice, [&](const Advice& one) {
                        return isGood(one) && wasOnItsWay(turn, one.position());
                    });
    return grade;
}

std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Network& network, Hands hands) {
    Advisor advisor(network, hands);
    std::vector<Grade> grades;
    grades.reserve(turns.size());
    for (const Turn& turn : turns)
        grades.push_back(gradeOf(turn, advisor));
    return grades;
}

std::optional<double> accuracyOf(const std::vector<Grade>& grades, bool afterTransition) {
    constexpr int fewest = 10;
    double sum = 0;
    int count = 0;
    for (const Grade& grade : grades) {
        if (grade.afterTransition == afterTransition) {
            sum += grade.accuracy;
            ++count;
        }
    }
    return count >= fewest ? std::optional(sum / count) : std::nullopt;
}

} // namespace rightwell::coach
